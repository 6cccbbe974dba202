// The console's printf against the host's, on random conversions of random values.
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "libc/format.h"
#include "tessera.h"
#include "tests/harness/unit.h"
#include "tests/kit/random.h"

enum { ROOM = 2000, ROUNDS = 20000 };

void ts_stop(const char *format, ...) {
    fail_msg("stopped: %s", format);
    abort();
}

static const char *formatted_list(const char *format, va_list arguments) {
    static char text[ROOM];
    format_output out = {.next = text, .end = text + ROOM - 1};
    int count = __format(&out, format, arguments);
    *out.next = '\0';
    assert_int_equal(count, out.next - text);
    return text;
}

static const char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = formatted_list(format, arguments);
    va_end(arguments);
    return text;
}

static void agree(const char *format, ...) {
    char expected[ROOM];
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    vsnprintf(expected, sizeof expected, format, arguments);
    const char *text = formatted_list(format, again);
    if (strcmp(text, expected) != 0) {
        fail_msg("%s gives '%s', not '%s'", format, text, expected);
    }
    va_end(arguments);
    va_end(again);
}

static uint64_t seed = 1;

static int below(int limit) {
    return (int)random_below(&seed, limit);
}

static uint64_t random_bits(void) {
    uint64_t high = random_below(&seed, 1ULL << 32);
    return high << 32 | random_below(&seed, 1ULL << 32);
}

// A conversion whose width and precision are arguments.
static const char *random_format(const char *flags, const char *size, const char *letters) {
    static char format[32];
    char *at = stpcpy(format, "<%");
    for (; *flags; flags++) {
        if (below(4) == 0) {
            *at++ = *flags;
        }
    }
    sprintf(at, "*.*%s%c>", size, letters[below((int)strlen(letters))]);
    return format;
}

TEST(test_integers) {
    static const char *const sizes[] = {"hh", "h", "", "l", "ll", "j", "z", "t"};
    for (int round = 0; round < ROUNDS; round++) {
        int size = below(G_N_ELEMENTS(sizes)), width = below(50) - 20, precision = below(40) - 15;
        uint64_t value = random_bits() >> below(64);
        value = below(8) == 0 ? 0 : below(2) ? value : -value;
        const char *format = random_format("-+ #0", sizes[size], "diuoxX");
        if (size < 3) {
            agree(format, width, precision, (int)value);
        } else {
            agree(format, width, precision, value);
        }
    }
    agree("%d %lld %5d|%-5d|%05d|%.3d", INT32_MIN, INT64_MIN, 1, 2, -3, 4);
}

static double random_real(void) {
    static const double edges[] = {0,    -0.0,     0.5,     1.5,     2.5,          9.5,
                                   1e-5, 999999.5, 1e15,    1e22,    1e23,         2.675,
                                   NAN,  INFINITY, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, -INFINITY};
    uint64_t bits = random_bits();
    double any;
    memcpy(&any, &bits, sizeof any);
    double choices[] = {any, edges[below(G_N_ELEMENTS(edges))], (below(20000) - 10000) / 1000.0,
                        below(100000) / 64.0};
    return choices[below(G_N_ELEMENTS(choices))];
}

TEST(test_reals) {
    for (int round = 0; round < ROUNDS; round++) {
        int width = below(50) - 20, precision = below(50) == 0 ? below(1100) : below(26) - 5;
        double value = random_real();
        // glibc drops the zeros of a %#g that rounds up to a power of ten, against the standard.
        agree(random_format("-+ #0", "", "fFeEaA"), width, precision, value);
        agree(random_format("-+ 0", "", "gG"), width, precision, value);
    }
    agree("%#g %#.3g %#.0g %.2Lf %Lg", 1.0, 1e-7, 20.0, 1.25L, -3e100L);
    assert_string_equal(formatted("%#.2g", 99.9), "1.0e+02");
}

TEST(test_text) {
    for (int round = 0; round < ROUNDS / 20; round++) {
        int width = below(30) - 15, precision = below(14) - 3;
        agree(random_format("-", "", "s"), width, precision, &"some words"[below(11)]);
    }
    agree("100%% %c|%3c|%-3c|%p", 'a', 'b', 'c', &seed);
    agree("%.3s", (char[]){'n', 'o', 't'}); // it has no end
    assert_string_equal(formatted("%ls|%4lc|%.4ls", L"é€😀", L'é', L"é€"), "é€😀|  é|é");
}

TEST(test_the_rarer_forms) {
    agree("%3$s %1$*4$.*5$f %2$lld %3$s", 1.5, 1LL << 40, "third", 9, 2);
    assert_string_equal(formatted("%b %#B %'d %qd", 5, 2, 1000, 7LL), "101 0B10 1000 7");
    errno = EDOM;
    assert_string_equal(formatted("%m"), strerror(EDOM));
    short counts[2] = {-1, -1};
    assert_string_equal(formatted("abc%hnd", counts), "abcd");
    assert_int_equal(counts[0], 3);
    assert_int_equal(counts[1], -1);
    assert_string_equal(formatted("%y %"), "%y %");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_integers),
                                       cmocka_unit_test(test_reals), cmocka_unit_test(test_text),
                                       cmocka_unit_test(test_the_rarer_forms)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
