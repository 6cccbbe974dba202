// Gives programs/checkup.c an order, on the RTL.
#ifndef TESSERA_TESTS_CHECKUP_RUN_H
#define TESSERA_TESTS_CHECKUP_RUN_H

#include "tests/rtl/bare_run.h"
#include "tests/rtl/programs/checkup.h"

typedef struct {
    machine_state state;
    unsigned frames_committed;
    size_t log_size;
    union {
        char log[64];
        uint32_t answer;
    };
} checkup_finding;

// A flash that holds the program and the order. The caller frees it.
uint8_t *checkup_flash(checkup_order order);

// Runs it until it ends or crashes.
checkup_finding checkup_run(checkup_order order, bare_run_mode mode);

#endif
