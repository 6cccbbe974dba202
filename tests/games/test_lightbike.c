// Lightbike's rules and its bot.

#include "games/lightbike/bot.h"
#include "tests/harness/unit.h"

static duel d;
static bike *const cyan = &d.bikes[0], *const orange = &d.bikes[1];

static bool press(unsigned first, unsigned second) {
    return duel_update(&d, (unsigned[]){first, second});
}

// Presses the buttons, and waits for the bikes to move.
static void ride(unsigned first, unsigned second) {
    for (bool moved = press(first, second); !moved; moved = press(0, 0)) {
        assert_int_equal(d.phase, RIDING);
    }
}

static void ride_until_crash(void) {
    while (d.phase == RIDING) {
        ride(0, 0);
    }
}

static void next_round(unsigned first, unsigned second) {
    duel_line_up(&d);
    press(first, second);
    press(TS_START, 0);
}

static void first_round(unsigned first, unsigned second) {
    d = (duel){0};
    next_round(first, second);
}

static void assert_wins(int first, int second) {
    assert_int_equal(d.phase, CRASHED);
    assert_int_equal(cyan->wins, first);
    assert_int_equal(orange->wins, second);
}

TEST(only_start_begins_a_round) {
    for (int player = 0; player < BIKES; player++) {
        duel_line_up(&d);
        for (int i = 0; i < 100; i++) {
            assert_false(press(TS_ANY & ~TS_START, TS_ANY & ~TS_START));
        }
        assert_int_equal(d.phase, WAITING);
        press(player ? 0 : TS_START, player ? TS_START : 0);
        assert_int_equal(d.phase, RIDING);
    }
}

TEST(the_last_direction_before_start_is_the_starting_one) {
    for (unsigned earlier = TS_UP; earlier <= TS_RIGHT; earlier <<= 1) {
        for (unsigned last = TS_UP; last <= TS_RIGHT; last <<= 1) {
            duel_line_up(&d);
            ts_point from = orange->at;
            press(0, earlier);
            press(0, last);
            press(TS_START, 0);
            ride(0, 0);
            assert_int_equal(way_button((ts_point){orange->at.x - from.x, orange->at.y - from.y}),
                             last);
        }
    }
}

TEST(bikes_leave_walls_on_quarter_tiles) {
    assert_int_equal(4 * QUARTER * QUARTER, TS_CELL_SIZE * TS_CELL_SIZE);
    first_round(TS_UP, TS_DOWN);
    ts_point first = cyan->at, second = orange->at;
    ride(0, 0);
    ride(0, 0);
    for (int i = 0; i <= 3; i++) {
        assert_int_equal(d.grid[first.y - i][first.x], i < 3 ? CYAN_WALL : OPEN);
        assert_int_equal(d.grid[second.y + i][second.x], i < 3 ? ORANGE_WALL : OPEN);
    }
    assert_int_equal(d.grid[first.y][first.x + 1], OPEN);
}

TEST(its_own_wall_is_lethal) {
    first_round(0, 0);
    ride(0, 0);
    ride(TS_UP, 0);
    ride(TS_LEFT, 0);
    ride(TS_DOWN, 0);
    assert_wins(0, 1);
}

TEST(the_other_wall_is_lethal) {
    first_round(0, TS_UP);
    ride(0, 0);
    ride(0, TS_LEFT);
    while (orange->at.x > cyan->at.x - 3) {
        ride(0, 0);
    }
    ride(0, TS_DOWN);
    assert_wins(1, 0);
}

TEST(the_rim_is_lethal) {
    first_round(TS_LEFT, 0);
    ride_until_crash();
    assert_int_equal(cyan->at.x, FLOOR_LEFT);
    assert_wins(0, 1);
}

TEST(there_is_no_180_degree_turn) {
    first_round(0, 0);
    ts_point from = cyan->at;
    ride(TS_LEFT, 0);
    assert_int_equal(cyan->at.x, from.x + 1);
    assert_false(press(TS_UP, 0)); // nor by two presses between moves
    ride(TS_LEFT, 0);
    assert_int_equal(d.phase, RIDING);
    assert_int_equal(cyan->at.y, from.y - 1);
}

TEST(a_simultaneous_crash_scores_nothing) {
    for (int nudge = 0; nudge <= 1; nudge++) { // nose to nose, and into the same square
        first_round(0, 0);
        cyan->at.x += nudge;
        ride_until_crash();
        assert_int_equal(orange->at.x - cyan->at.x, 1 + nudge);
        assert_wins(0, 0);
    }
    first_round(TS_LEFT, TS_RIGHT); // far apart
    ride_until_crash();
    assert_wins(0, 0);
    assert_int_equal(duel_round_winner(&d), NOBODY);
}

TEST(first_to_15_wins) {
    d = (duel){0};
    for (int round = 0; round < 29; round++) {
        assert_int_equal(duel_champion(&d), NOBODY);
        next_round(round & 1 ? TS_RIGHT : TS_LEFT, round & 1 ? TS_RIGHT : TS_LEFT);
        ride_until_crash();
    }
    assert_wins(14, 15);
    assert_int_equal(duel_champion(&d), 1);
}

TEST(bikes_speed_up_through_a_round_and_a_duel) {
    first_round(TS_LEFT, 0);
    ts_fixed first = duel_speed(&d);
    ride(0, 0);
    assert_true(duel_speed(&d) > first);
    ride_until_crash();
    next_round(0, 0);
    assert_true(duel_speed(&d) > first);
}

static int room(const bike *b, ts_point way) {
    int squares = 1;
    while (d.grid[b->at.y + way.y * squares][b->at.x + way.x * squares] == OPEN) {
        squares++;
    }
    return squares - 1;
}

// A model of a person, who turns to the roomier side before a wall, and needs three moves between
// one turn and the next. It never attacks.
static unsigned person(const bike *b, int *last_turn) {
    ts_point left = {b->way.y, -b->way.x}, right = {-b->way.y, b->way.x};
    ts_point side = room(b, left) > room(b, right) ? left : right;
    if (d.moves < *last_turn + 3 || room(b, b->way) > 2 || room(b, side) <= room(b, b->way)) {
        return 0;
    }
    *last_turn = d.moves;
    return way_button(side);
}

static int rounds_won_against(int side, int skill) {
    int won = 0;
    for (int round = 0; round < 200; round++) {
        first_round(TS_UP << ts_random(4), TS_UP << ts_random(4));

        for (int last_turn = 0; d.phase == RIDING;) {
            unsigned pressed[BIKES];
            pressed[side] = way_button(bot_choose(&d, side, skill));
            pressed[!side] = person(&d.bikes[!side], &last_turn);
            ride(pressed[0], pressed[1]);
        }
        won += duel_round_winner(&d) == !side;
    }
    return won;
}

TEST(the_bot_gets_harder_and_can_be_beaten) {
    for (int side = 0; side < BIKES; side++) {
        int first = rounds_won_against(side, 0), last = rounds_won_against(side, WINS_NEEDED - 1);
        print_message("# of 200 rounds: %d at the start, %d at match point\n", first, last);
        assert_in_range(first, 90, 190);
        assert_in_range(last, 30, first - 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_start_begins_a_round),
        cmocka_unit_test(the_last_direction_before_start_is_the_starting_one),
        cmocka_unit_test(bikes_leave_walls_on_quarter_tiles),
        cmocka_unit_test(its_own_wall_is_lethal),
        cmocka_unit_test(the_other_wall_is_lethal),
        cmocka_unit_test(the_rim_is_lethal),
        cmocka_unit_test(there_is_no_180_degree_turn),
        cmocka_unit_test(a_simultaneous_crash_scores_nothing),
        cmocka_unit_test(first_to_15_wins),
        cmocka_unit_test(bikes_speed_up_through_a_round_and_a_duel),
        cmocka_unit_test(the_bot_gets_harder_and_can_be_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
