// The monitor accepts the standard's signal wherever it starts, and notices one wrong clock.
#include <string.h>

#include "sim/rtl/frame.h"
#include "tests/board/expect.h"

static uint16_t picture[MACHINE_HEIGHT][MACHINE_WIDTH];

// 640x480 as the standard counts it: from the first pixel.
static uint16_t standard(unsigned x, unsigned y) {
    const bool shown = x < 640 && y < 480;
    const unsigned sync_line = y + (x >= 656);
    return (shown ? VGA_DE | ((x + 7 * y) & VGA_COLOR) : 0) |
           (x >= 656 && x < 752 ? 0 : VGA_HSYNC) |
           (sync_line == 490 || sync_line == 491 ? 0 : VGA_VSYNC);
}

// Two frames from clock `start`, with the pins in `flip` wrong at one place of the second.
static monitor watch(unsigned start, unsigned bad_x, unsigned bad_y, uint16_t flip) {
    monitor screen = {.pixels = picture};
    memset(picture, 0, sizeof picture);
    for (unsigned clock = start; clock < start + 2 * MACHINE_FRAME_CLOCKS; clock++) {
        const unsigned x = clock % 800;
        const unsigned y = clock / 800 % 525;
        const bool bad = x == bad_x && y == bad_y && clock >= start + MACHINE_FRAME_CLOCKS;
        const uint16_t pins = standard(x, y) ^ (bad ? flip : 0);
        monitor_feed(&screen, &pins, 1);
    }
    return screen;
}

TEST(finds_the_picture_from_any_start) {
    for (unsigned start = 0; start < MACHINE_FRAME_CLOCKS; start += 131213) {
        const monitor screen = watch(start, 0, 0, 0);
        assert_string_equal(screen.fault, "");
        assert_int_equal(picture[0][1], 1);
        assert_int_equal(picture[479][639], (639 + 7 * 479) & VGA_COLOR);
    }
}

static void expect_fault(unsigned x, unsigned y, uint16_t flip, const char *words) {
    const monitor screen = watch(0, x, y, flip);
    assert_non_null(strstr(screen.fault, words));
}

TEST(names_each_fault) {
    expect_fault(655, 10, VGA_HSYNC, "hsync");
    expect_fault(751, 500, VGA_HSYNC, "hsync");
    expect_fault(655, 489, VGA_VSYNC, "vsync");
    expect_fault(656, 491, VGA_VSYNC, "vsync");
    expect_fault(639, 3, VGA_DE, "data enable");
    expect_fault(640, 3, 0x010, "colour during blanking");
    expect_fault(100, 480, 0x800, "colour during blanking");
}

TEST(gives_up_on_a_dead_signal) {
    monitor screen = {.pixels = picture};
    const uint16_t idle = VGA_HSYNC | VGA_VSYNC;
    for (unsigned clock = 0; clock < MACHINE_FRAME_CLOCKS; clock++) {
        monitor_feed(&screen, &idle, 1);
    }
    assert_non_null(strstr(screen.fault, "no sync"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_picture_from_any_start),
        cmocka_unit_test(names_each_fault),
        cmocka_unit_test(gives_up_on_a_dead_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
