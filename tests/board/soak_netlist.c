// The UP5K's netlist, on Yosys's models of its cells, against the RTL that it was made from.
#include "hal/hal.h"
#include "sim/training/dice.h"
#include "tests/board/desk.h"
#include "tests/board/expect.h"

static const desk_board *rtl_board(void) {
    return desk_find("icebreaker-vga-gamepad");
}

// The same board, in the seat after all the others.
static const desk_board *netlist_board(void) {
    static desk_board board;
    board = *rtl_board();
    while (desk_boards[board.seat].name) {
        board.seat++;
    }
    return &board;
}

TEST(shows_the_same_frame) {
    static desk_picture pictures[2];
    for (int i = 0; i < 2; i++) {
        desk *board =
            desk_power_on(i ? netlist_board() : rtl_board(), (probe_orders){.task = PROBE_DRAW});
        desk_answer(board, 0);
        desk_watch(board, &pictures[i], NULL);
    }
    desk_expect_same(&pictures[1], &pictures[0]);
}

TEST(multiplies) {
    desk *board =
        desk_power_on(netlist_board(), (probe_orders){.task = PROBE_MULTIPLY, .count = 200});
    probe_flash_put_products(board->flash, 200);
    assert_int_equal(desk_answer(board, 0), 200);
}

TEST(reads_a_pad) {
    desk *board = desk_power_on(netlist_board(), (probe_orders){.task = PROBE_PADS, .count = 1});
    board->pads[0].buttons = HAL_BUTTON_L;
    assert_int_equal(desk_answer(board, 0), PROBE_PAD(HAL_PAD_SNES, HAL_BUTTON_L));
}

// Counts the ones on each audio pin in each of some lines, while eight voices play noise.
enum { LINES = 200 };

static void count_pulses(const desk_board *kind, int (*ones)[2]) {
    desk *board = desk_power_on(
        kind, (probe_orders){.task = PROBE_PLAY,
                             .count = 512,
                             .voices = 8,
                             .pitch = 5000,
                             .volume = AUD_VOICE_VOLUME_LEFT(15) | AUD_VOICE_VOLUME_RIGHT(40)});
    uint32_t *noise = probe_flash_at(board->flash, PROBE_DATA);
    dice luck = {1};
    for (int i = 0; i < 128; i++) {
        noise[i] = dice_word(&luck);
    }
    desk_answer(board, 0);
    for (int i = 0; i < LINES * MACHINE_LINE_CLOCKS; i++) {
        desk_clock(board);
        ones[i / MACHINE_LINE_CLOCKS][0] += (int)board->out.left;
        ones[i / MACHINE_LINE_CLOCKS][1] += (int)board->out.right;
    }
}

// The modulators begin with different remainders, which can move one pulse.
TEST(plays_the_same_sound) {
    static int rtl[LINES][2], netlist[LINES][2];
    count_pulses(rtl_board(), rtl);
    count_pulses(netlist_board(), netlist);
    for (int line = 0; line < LINES; line++) {
        for (int side = 0; side < 2; side++) {
            assert_in_range(netlist[line][side] + 1, rtl[line][side], rtl[line][side] + 2);
        }
    }
    assert_int_not_equal(rtl[LINES - 1][0], rtl[LINES - 2][0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shows_the_same_frame),
        cmocka_unit_test(multiplies),
        cmocka_unit_test(reads_a_pad),
        cmocka_unit_test(plays_the_same_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
