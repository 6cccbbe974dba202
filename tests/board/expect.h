// For tests that run models of the hardware.
#ifndef TESSERA_TESTS_BOARD_EXPECT_H
#define TESSERA_TESTS_BOARD_EXPECT_H

#include "tests/harness/unit.h"

// A model's `fault` is null while all is well.
static inline void expect_no_fault(const char *fault) {
    if (fault) {
        fail_msg("%s", fault);
    }
}

#endif
