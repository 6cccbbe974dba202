// A bare program running on the RTL, with its log kept.
#ifndef TESSERA_TESTS_SESSION_H
#define TESSERA_TESTS_SESSION_H

#include "common/buffer.h"
#include "sim/rtl/rtl.h"

typedef struct {
    machine *console;
    uint8_t *flash;
    buffer log;
    unsigned boot_frames; // how many more it may take to begin its first update
} session;

// Takes over `flash`. `painters` is as in rtl_board, but 0 means --lockstep. The session must stay
// where it is.
void session_open(session *run, uint8_t *flash, uint32_t last_update, unsigned painters);
void session_close(session *run);

// The next frame. Fails the test if the hardware has broken a rule, or the program never starts.
const machine_frame *session_next(session *run);

#endif
