#include "tests/rtl/checkup_run.h"

#include <string.h>

#include "sim/training/bare.h"
#include "tests/harness/unit.h"

enum { MOST_FRAMES = 8 };

uint8_t *checkup_flash(checkup_order order) {
    return bare_flash(BARE "tests/rtl/programs/checkup.bin", &order, sizeof order);
}

checkup_finding checkup_run(checkup_order order, bare_run_mode mode) {
    bare_run run;
    bare_run_open(&run, checkup_flash(order), 0, mode);
    checkup_finding found = {0};
    for (unsigned count = 0; found.state == MACHINE_RUNNING; count++) {
        assert_true(count < MOST_FRAMES);
        const machine_frame *frame = bare_run_next(&run);
        found.state = frame->state;
        found.frames_committed += frame->updates;
    }
    found.log_size = run.log->len;
    assert_true(found.log_size < sizeof found.log);
    memcpy(found.log, run.log->str, found.log_size);
    bare_run_close(&run);
    return found;
}
