// cmocka, after the headers that it needs, and two helpers for tests of the hardware.
#ifndef TESSERA_TESTS_BOARD_EXPECT_H
#define TESSERA_TESTS_BOARD_EXPECT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// A model's `fault` is null while all is well.
static inline void expect_no_fault(const char *fault) {
    if (fault) {
        fail_msg("%s", fault);
    }
}

#endif
