// A bare program running on the RTL, with its log kept.
#ifndef TESSERA_TESTS_BARE_RUN_H
#define TESSERA_TESTS_BARE_RUN_H

#include <glib.h>

#include "sim/rtl/rtl.h"

typedef enum { BARE_RUN_LOCKSTEP, BARE_RUN_LIVE, BARE_RUN_HEADLESS, BARE_RUN_MODES } bare_run_mode;

typedef struct {
    machine *console;
    uint8_t *flash;
    GString *log;
    uint32_t asked;       // the last update whose buttons were asked for
    unsigned boot_frames; // how many more it may take to begin its first update
} bare_run;

// Takes over `flash`. The run must stay where it is.
void bare_run_open(bare_run *run, uint8_t *flash, uint32_t last_update, bare_run_mode mode);
void bare_run_close(bare_run *run);

// The next frame. Fails the test if the hardware has broken a rule, or the program never starts.
const machine_frame *bare_run_next(bare_run *run);

#endif
