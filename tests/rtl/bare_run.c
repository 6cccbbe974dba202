#include "tests/rtl/bare_run.h"

#include <stdlib.h>

#include "tests/board/expect.h"

enum { MOST_BOOT_FRAMES = 20 };

static uint16_t restless_buttons(void *context, uint32_t update, int player) {
    ((bare_run *)context)->asked = update;
    return (update * 0x135 >> player) & 0xF5F;
}

static void keep_log(void *context, char byte) {
    g_string_append_c(((bare_run *)context)->log, byte);
}

void bare_run_open(bare_run *run, uint8_t *flash, uint32_t last_update, bare_run_mode mode) {
    *run = (bare_run){.flash = flash, .log = g_string_new(""), .boot_frames = MOST_BOOT_FRAMES};
    const machine_desc desc = {.flash = flash,
                               .last_update = last_update,
                               .context = run,
                               .buttons = restless_buttons,
                               .log = keep_log,
                               .live = mode == BARE_RUN_LIVE,
                               .lockstep = mode == BARE_RUN_LOCKSTEP};
    run->console = machine_open(&desc);
}

void bare_run_close(bare_run *run) {
    machine_close(run->console);
    g_string_free(run->log, TRUE);
    g_free(run->flash);
}

const machine_frame *bare_run_next(bare_run *run) {
    const machine_frame *frame = machine_next(run->console);
    expect_no_fault(frame->fault);
    if (frame->updates == 0 && run->boot_frames-- == 0) {
        fail_msg("the program has not begun its first update");
    }
    return frame;
}
