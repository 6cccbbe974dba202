// The top level of every board in rtl/boards, at its pins.
#include <complex.h>
#include <math.h>

#include <glib.h>

#include "hal/hal.h"
#include "sim/board/clock.h"
#include "tests/board/desk.h"
#include "tests/board/expect.h"

// Returns how many clocks pass, up to a limit, before the flash is first selected.
static int clocks_until_boot(desk *board, int limit) {
    desk_wait(board, 8);
    int clocks = 8;
    for (; clocks < limit && (board->out.flash & FLASH_CS_N); clocks++) {
        desk_clock(board);
    }
    return clocks;
}

TEST(reset_lasts_until_100_us_after_the_pll_locks) {
    for (const desk_board *kind = desk_boards; kind->name; kind++) {
        desk *board = desk_power_on(kind, (probe_orders){.task = PROBE_GREET});
        desk_wait(board, 2000); // a lock that does not hold must not count
        board->in.locked = false;
        assert_int_equal(clocks_until_boot(board, 8000), 8000);
        board->in.locked = true;
        assert_in_range(clocks_until_boot(board, 8000), board_microseconds(100), 7999);
        assert_int_equal(desk_answer(board, 0), board->flash->directory + PROBE_GAME);
        assert_false(board->out.crash_led);
    }
}

TEST(a_crash_lights_an_led) {
    for (const desk_board *kind = desk_boards; kind->name; kind++) {
        desk *board = desk_power_on(kind, (probe_orders){.task = PROBE_BREAK});
        desk_answer(board, 6);
        desk_wait(board, 2000);
        assert_true(board->out.crash_led);
    }
}

static int count_colors(const desk_picture *picture) {
    bool seen[4096] = {0};
    int count = 0;
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            count += !seen[picture->pixels[y][x]];
            seen[picture->pixels[y][x]] = true;
        }
    }
    return count;
}

TEST(every_board_shows_the_socs_picture) {
    static desk_picture soc, shown;
    for (const desk_board *kind = desk_boards; kind->name; kind++) {
        desk *board = desk_power_on(kind, (probe_orders){.task = PROBE_DRAW});
        desk_answer(board, 0);
        desk_watch(board, &shown, &soc);
        print_message("%s: %d colours\n", kind->name, count_colors(&shown));
        desk_expect_same(&shown, &soc);
        assert_true(count_colors(&soc) > 200);
    }
}

TEST(the_lanes_work_with_the_clocks_out_of_phase) {
    static desk_picture shown;
    desk *board = desk_power_on(desk_find("ulx3s-45f"), (probe_orders){.task = PROBE_GREET});
    board->in.skew = 1;
    desk_answer(board, 0);
    desk_watch(board, &shown, NULL);
    assert_int_equal(count_colors(&shown), 1);
}

// What player 1 gets from the board's own buttons.
static uint32_t press(const desk_board *kind, unsigned buttons) {
    desk *board = desk_power_on(kind, (probe_orders){.task = PROBE_PADS, .count = 1});
    board->in.buttons = buttons;
    return desk_answer(board, 0) & 0xFFFF;
}

TEST(every_button_has_its_meaning) {
    for (const desk_board *kind = desk_boards; kind->name; kind++) {
        for (int i = 0; i < kind->button_count; i++) {
            assert_int_equal(press(kind, 1 << i), kind->buttons[i]);
        }
    }
}

TEST(the_icebreakers_main_button_gives_the_others_a_second_meaning) {
    const uint16_t meanings[] = {HAL_BUTTON_UP, HAL_BUTTON_START, HAL_BUTTON_DOWN};
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++) {
        assert_int_equal(press(desk_find("icebreaker-dvi"), 2 << i | 1), meanings[i]);
    }
}

TEST(snapped_off_buttons_are_not_pressed) {
    enum { SNAPPED_OFF = 1 << 4 };
    assert_int_equal(press(desk_find("icebreaker-dvi"), SNAPPED_OFF), 0);
    assert_int_equal(press(desk_find("icebreaker-dvi"), SNAPPED_OFF | 1), 0);
}

TEST(pads_reach_their_players) {
    for (const desk_board *kind = desk_boards; kind->name; kind++) {
        desk *board = desk_power_on(kind, (probe_orders){.task = PROBE_PADS, .count = 1});
        board->pads[0].buttons = HAL_BUTTON_X;
        board->pads[1].buttons = HAL_BUTTON_DOWN;
        assert_int_equal(desk_answer(board, 0),
                         kind->has_pads ? PROBE_PAD(HAL_PAD_SNES, HAL_BUTTON_X) : 0);
        assert_int_equal(desk_answer(board, 1),
                         kind->has_pads ? PROBE_PAD(HAL_PAD_NES, HAL_BUTTON_DOWN) : 0);
    }
}

// A measurement covers one turn of the tone's loop, at 16 points for each of the mixer's samples.
enum { SAMPLES = 512, CYCLES = 17, POINTS_A_SAMPLE = 16, POINTS = SAMPLES * POINTS_A_SAMPLE };
enum { POINT_CLOCKS = MACHINE_LINE_CLOCKS / POINTS_A_SAMPLE };

static desk *play_tone(const desk_board *kind, uint32_t voices, uint32_t volume) {
    desk *board = desk_power_on(kind, (probe_orders){.task = PROBE_PLAY,
                                                     .count = 2 * SAMPLES,
                                                     .voices = voices,
                                                     .pitch = 4096,
                                                     .volume = volume});
    int16_t *tone = probe_flash_at(board->flash, PROBE_DATA);
    for (int i = 0; i < SAMPLES; i++) {
        tone[i] = (int16_t)lrint(32000 * sin(2 * M_PI * CYCLES * i / SAMPLES));
    }
    desk_answer(board, 0);
    desk_wait(board, 60 * MACHINE_LINE_CLOCKS);
    return board;
}

// Measures one side at the jack, from 0 to 1. One pin has the gamepad Pmod's filter of 1k and
// 4.7 nF, and a ladder of several has none. Triangular weights keep the modulator's noise from
// folding down.
static void measure(desk *board, const unsigned *pins, double *points) {
    double full_scale = (1 << board->board->sound_pins) - 1;
    double settling = full_scale > 1 ? 1 : 1 - exp(-1 / (1e3 * 4.7e-9 * board->board->clock_hz));
    double level = 0, rising = 0;
    for (int point = -POINTS_A_SAMPLE * 4; point < POINTS; point++) {
        double sum = rising;
        rising = 0;
        for (int i = 0; i < POINT_CLOCKS; i++) {
            desk_clock(board);
            level += (*pins / full_scale - level) * settling;
            sum += level * (POINT_CLOCKS - i);
            rising += level * i;
        }
        if (point >= 0) {
            points[point] = sum / (POINT_CLOCKS * POINT_CLOCKS);
        }
    }
}

// The power at a whole number of cycles in the measurement, through a Hann window.
static double power_at(const double *points, int cycles) {
    double complex sum = 0;
    for (int i = 0; i < POINTS; i++) {
        double turn = 2 * M_PI * i / POINTS;
        sum += (points[i] - 0.5) * (1 - cos(turn)) * cexp(I * turn * cycles);
    }
    return creal(sum * conj(sum));
}

typedef enum { LEFT, RIGHT } side;

static void expect_clean_tone(const desk_board *kind, side heard) {
    static double points[POINTS];
    desk *board = play_tone(
        kind, 1, heard == LEFT ? AUD_VOICE_VOLUME_LEFT(128) : AUD_VOICE_VOLUME_RIGHT(128));
    measure(board, heard == LEFT ? &board->out.left : &board->out.right, points);

    double hertz_a_cycle = (double)kind->clock_hz / (POINTS * POINT_CLOCKS);
    double powers[POINTS / 2] = {0};
    double total = 0;
    int peak = 2; // below this is the window's view of the constant level
    for (int cycles = peak; cycles * hertz_a_cycle <= 20000; cycles++) {
        powers[cycles] = power_at(points, cycles);
        total += powers[cycles];
        peak = powers[cycles] > powers[peak] ? cycles : peak;
    }
    double signal = powers[peak - 1] + powers[peak] + powers[peak + 1];
    double db = 10 * log10(signal / (total - signal));
    double hertz = peak * hertz_a_cycle;
    double meant = (double)CYCLES * MACHINE_SAMPLE_RATE / SAMPLES;
    print_message("%s, %s: %.1f Hz for %.1f Hz, %.1f dB over noise and distortion up to 20 kHz\n",
                  kind->name, heard == LEFT ? "left" : "right", hertz, meant, db);
    assert_true(fabs(hertz / meant - 1) < 0.01);
    assert_true(db > (kind->sound_pins > 1 ? 85 : 70));
}

TEST(a_tone_on_either_side_of_the_jack_is_in_tune_and_clean) {
    for (const desk_board *kind = desk_boards; kind->name; kind++) {
        if (kind->sound_pins) {
            expect_clean_tone(kind, LEFT);
            expect_clean_tone(kind, RIGHT);
        }
    }
}

// Sixteen times too loud, the tone should be a square wave: at the rails, and crossing the middle
// twice in each cycle. A sum that wrapped would cross it many times more.
TEST(eight_loud_voices_clip_and_never_wrap) {
    static double points[POINTS];
    desk *board = play_tone(desk_find("icebreaker-vga-gamepad"), 8, AUD_VOICE_VOLUME_RIGHT(255));
    measure(board, &board->out.right, points);
    int rises = 0, at_a_rail = 0;
    for (int i = 0; i < POINTS; i++) {
        rises += points[i] < 0.4 && points[(i + 1) % POINTS] >= 0.4;
        at_a_rail += fabs(points[i] - 0.5) > 0.49;
    }
    assert_int_equal(rises, CYCLES);
    assert_true(at_a_rail > POINTS * 0.9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reset_lasts_until_100_us_after_the_pll_locks),
        cmocka_unit_test(a_crash_lights_an_led),
        cmocka_unit_test(every_board_shows_the_socs_picture),
        cmocka_unit_test(the_lanes_work_with_the_clocks_out_of_phase),
        cmocka_unit_test(every_button_has_its_meaning),
        cmocka_unit_test(the_icebreakers_main_button_gives_the_others_a_second_meaning),
        cmocka_unit_test(snapped_off_buttons_are_not_pressed),
        cmocka_unit_test(pads_reach_their_players),
        cmocka_unit_test(a_tone_on_either_side_of_the_jack_is_in_tune_and_clean),
        cmocka_unit_test(eight_loud_voices_clip_and_never_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
