// The launcher's rules, on the native machine.
#include <stdlib.h>
#include <string.h>

#include "hal/hal.h"
#include "sim/sim.h"
#include "tests/launcher/stocked.h"

enum { A = HAL_BUTTON_A, B = HAL_BUTTON_B, Y = HAL_BUTTON_Y, START = HAL_BUTTON_START };
enum { LEFT = HAL_BUTTON_LEFT, RIGHT = HAL_BUTTON_RIGHT, DOWN = HAL_BUTTON_DOWN };

// In updates. SETTLE outlasts any slide, fade or rising panel.
enum { SECOND = 60, SLIDE = 32, SETTLE = 50 };
enum { PANEL_TOP = 408 }; // the first line that the launcher covers on a game's page

// The native machine starts the program that is linked in. This one loads the real one.
void engine_main(uint32_t rom, uint32_t refused) {
    (void)refused;
    hal_boot(rom);
}

static void open_at_home(int games) {
    stocked_open(games);
    stocked_wait(SETTLE);
    assert_string_equal(stocked_log(), "boot: launcher ");
}

static const machine_frame *press_and_settle(uint16_t buttons) {
    stocked_press(0, buttons);
    return stocked_wait(SETTLE);
}

TEST(pages_form_a_ring) {
    open_at_home(2);
    stocked_expect_picture(press_and_settle(RIGHT), "carded");
    stocked_expect_picture(press_and_settle(RIGHT), "plain");
    stocked_expect_picture(press_and_settle(RIGHT), "home");
    stocked_expect_picture(press_and_settle(LEFT), "plain");
    stocked_press(1, LEFT);
    stocked_expect_picture(stocked_wait(SETTLE), "carded");
}

TEST(any_number_of_games_fit) {
    open_at_home(FLASH_MAX_ROMS - 1);
    stocked_expect_picture(press_and_settle(LEFT), "many");
    press_and_settle(RIGHT);
    press_and_settle(RIGHT);
    press_and_settle(B);
    assert_string_equal(stocked_log(), "boot: carded demo ");
}

TEST(with_no_games_it_says_so) {
    open_at_home(0);
    stocked_expect_picture(press_and_settle(START), "empty");
    stocked_wait(20 * SECOND);
    assert_string_equal(stocked_log(), "");
}

typedef struct {
    uint16_t pixels[MACHINE_HEIGHT][MACHINE_WIDTH];
} picture;

static void keep(picture *copy, const machine_frame *frame) {
    memcpy(copy->pixels, frame->pixels, sizeof copy->pixels);
}

// True if `frame` is `left` and `right` side by side, from column `x` on.
static bool is_crop(const picture *frame, const picture *left, const picture *right, int x) {
    size_t pixel = sizeof frame->pixels[0][0];
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        if (memcmp(frame->pixels[y], left->pixels[y] + x, (MACHINE_WIDTH - x) * pixel) != 0 ||
            memcmp(frame->pixels[y] + MACHINE_WIDTH - x, right->pixels[y], x * pixel) != 0) {
            return false;
        }
    }
    return true;
}

static void expect_slide(uint16_t button) {
    static picture frames[SLIDE + 1];
    keep(&frames[0], stocked_press(0, button));
    for (int i = 1; i <= SLIDE; i++) {
        keep(&frames[i], stocked_wait(1));
    }

    const picture *left = &frames[button == RIGHT ? 0 : SLIDE];
    const picture *right = &frames[button == RIGHT ? SLIDE : 0];
    int moved = 0, places = 0;
    for (int i = 1; i <= SLIDE; i++) {
        int before = moved;
        while (!is_crop(&frames[i], left, right, button == RIGHT ? moved : MACHINE_WIDTH - moved)) {
            assert_in_range(++moved, 0, MACHINE_WIDTH);
        }
        places += moved > before;
    }
    assert_int_equal(moved, MACHINE_WIDTH);
    assert_in_range(places, SLIDE - 2, SLIDE);
    assert_memory_equal(stocked_wait(SETTLE)->pixels, frames[SLIDE].pixels,
                        PANEL_TOP * sizeof frames[0].pixels[0]);
}

TEST(every_frame_of_a_slide_is_exact) {
    open_at_home(2);
    expect_slide(RIGHT);
    expect_slide(RIGHT);
    expect_slide(LEFT);
}

TEST(a_game_starts_and_exits_to_its_own_page) {
    open_at_home(2);
    press_and_settle(LEFT);
    press_and_settle(A);
    assert_string_equal(stocked_log(), "boot: plain play ");

    static const uint16_t pause_and_exit[] = {START, DOWN, DOWN, A};
    for (size_t i = 0; i < sizeof pause_and_exit / sizeof pause_and_exit[0]; i++) {
        press_and_settle(pause_and_exit[i]);
    }
    assert_string_equal(stocked_log(), "boot: launcher ");
    press_and_settle(START);
    assert_string_equal(stocked_log(), "boot: plain play ");
}

// The flash of a board has the same seed at every start.
TEST(the_moment_of_starting_picks_the_random_numbers) {
    int first = 0;
    for (int wait = 0; wait < 2; wait++) {
        open_at_home(2);
        press_and_settle(LEFT);
        stocked_wait(wait + 1);
        press_and_settle(A);
        stocked_log();
        press_and_settle(HAL_BUTTON_X);
        int roll = (int)strtol(stocked_log(), NULL, 10);
        assert_int_not_equal(roll, first);
        first = roll;
        if (wait == 0) {
            stocked_close(state);
        }
    }
}

TEST(a_button_held_through_an_exit_starts_nothing) {
    open_at_home(2);
    press_and_settle(LEFT);
    press_and_settle(A);
    stocked_hold(0, Y | A);
    stocked_wait(3 * SETTLE);
    assert_string_equal(stocked_log(), "boot: plain play boot: launcher ");
}

TEST(the_card_stays_up_from_launcher_to_title_and_back) {
    enum { MENU_TOP = 340 };
    static picture card;
    open_at_home(2);
    keep(&card, press_and_settle(RIGHT));
    for (int i = 0; i < 2 * SETTLE; i++) {
        stocked_hold(0, i == 0 ? A : i == SETTLE ? B : 0);
        assert_memory_equal(stocked_frame()->pixels, card.pixels, MENU_TOP * sizeof card.pixels[0]);
    }
    assert_string_equal(stocked_log(), "boot: carded boot: launcher ");
}

TEST(left_alone_it_tours_every_demo) {
    open_at_home(2);
    stocked_wait(14 * SECOND);
    assert_string_equal(stocked_log(), "");
    stocked_wait(5 * SECOND);
    assert_string_equal(stocked_log(), "boot: carded demo ");
    stocked_wait(35 * SECOND);
    assert_string_equal(stocked_log(), "boot: launcher boot: plain demo ");
    stocked_wait(38 * SECOND);
    assert_string_equal(stocked_log(), "boot: launcher boot: carded demo ");
}

TEST(a_button_puts_off_the_tour_or_ends_it) {
    open_at_home(2);
    press_and_settle(RIGHT);
    stocked_wait(10 * SECOND);
    stocked_press(1, DOWN);
    stocked_wait(14 * SECOND);
    assert_string_equal(stocked_log(), "");
    stocked_wait(2 * SECOND);
    assert_string_equal(stocked_log(), "boot: carded demo ");
    stocked_press(1, A);
    stocked_wait(14 * SECOND);
    assert_string_equal(stocked_log(), "boot: launcher ");
}

TEST(a_rom_cut_off_before_its_card_does_not_stop_the_launcher) {
    stocked_open(1);
    rom_header *header = stocked_header(STOCKED_CARDED);
    memset((uint8_t *)header + rom_assets_offset(header), 0xFF, header->assets_size);
    stocked_wait(SECOND);
    stocked_press(0, RIGHT);
    stocked_wait(2 * SECOND); // which fails the test if the console stops
    assert_string_equal(stocked_log(), "boot: launcher ");
}

TEST(music_carries_on_into_a_game_and_back) {
    enum { FRAMES = 300, EFFECTS_OVER = 30 };
    static int16_t alone[FRAMES][MACHINE_LINES][2];
    static const int16_t silence[MACHINE_LINES][2];
    stocked_open(2);
    for (int i = 0; i < FRAMES; i++) {
        memcpy(alone[i], stocked_frame()->samples, sizeof alone[i]);
    }
    stocked_close(state);

    static const uint16_t script[] = {0, LEFT, A, 0, Y, 0};
    enum { STEP = FRAMES / (sizeof script / sizeof script[0]) };
    stocked_open(2);
    for (int i = 0; i < FRAMES; i++) {
        stocked_hold(0, i % STEP == 0 ? script[i / STEP] : 0);
        const machine_frame *frame = stocked_frame();
        if (i >= 2 * STEP + EFFECTS_OVER) {
            assert_memory_not_equal(frame->samples, silence, sizeof silence);
            assert_memory_equal(frame->samples, alone[i], sizeof alone[i]);
        }
    }
    assert_string_equal(stocked_log(), "boot: launcher boot: plain play boot: launcher ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(pages_form_a_ring, stocked_close),
        cmocka_unit_test_teardown(any_number_of_games_fit, stocked_close),
        cmocka_unit_test_teardown(with_no_games_it_says_so, stocked_close),
        cmocka_unit_test_teardown(every_frame_of_a_slide_is_exact, stocked_close),
        cmocka_unit_test_teardown(a_game_starts_and_exits_to_its_own_page, stocked_close),
        cmocka_unit_test_teardown(the_moment_of_starting_picks_the_random_numbers, stocked_close),
        cmocka_unit_test_teardown(a_button_held_through_an_exit_starts_nothing, stocked_close),
        cmocka_unit_test_teardown(the_card_stays_up_from_launcher_to_title_and_back, stocked_close),
        cmocka_unit_test_teardown(left_alone_it_tours_every_demo, stocked_close),
        cmocka_unit_test_teardown(a_button_puts_off_the_tour_or_ends_it, stocked_close),
        cmocka_unit_test_teardown(a_rom_cut_off_before_its_card_does_not_stop_the_launcher,
                                  stocked_close),
        cmocka_unit_test_teardown(music_carries_on_into_a_game_and_back, stocked_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
