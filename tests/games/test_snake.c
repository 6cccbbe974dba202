// Snake's rules, its cells and its bot.

#include "games/snake/bot.h"
#include "games/snake/skin.h"
#include "tests/harness/unit.h"

static garden g;
static snake *const gold = &g.snakes[0], *const violet = &g.snakes[1];

static void begin_with_fruit(spot first, spot second) {
    g = (garden){0};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            g.blocked[row][column] = row % (ROWS - 1) == 0 || column % (COLUMNS - 1) == 0;
        }
    }
    garden_begin(&g, (spot[]){first, second});
}

// The fruit is out of the way, and stays there.
static void begin(spot first, spot second) {
    begin_with_fruit(first, second);
    for (int i = 0; i < FRUITS; i++) {
        g.fruits[i] = (fruit){{1 + i, 1}, 1, 1000};
    }
}

static void begin_apart(void) {
    begin((spot){10, 10}, (spot){30, 20});
}

static outcome step(heading way) {
    snake_turn(gold, way);
    return garden_step(&g);
}

static void feed(int worth) {
    g.fruits[0] = (fruit){spot_ahead(gold->body[0].at, EAST), worth, 10};
}

TEST(an_apple_counts_and_makes_it_grow) {
    begin_apart();
    feed(1);
    step(EAST);
    assert_int_equal(gold->apples, 1);
    assert_false(garden_blocked(&g, g.fruits[0].at)); // another has grown, in the open
    g.fruits[0].at = (spot){1, 1};
    for (int i = 0; i < 2 * GROWTH; i++) {
        step(EAST);
    }
    assert_int_equal(gold->length, START_LENGTH + GROWTH);
    assert_int_equal(violet->length, START_LENGTH);
}

TEST(fifteen_apples_win) {
    begin_apart();
    for (int i = 1; i <= 5; i++) {
        feed(GOLDEN_WORTH);
        assert_int_equal(step(EAST), i < 5 ? UNDECIDED : FIRST_WINS);
    }
}

TEST(it_cannot_reverse_but_two_taps_make_a_u_turn) {
    begin_apart();
    assert_int_equal(step(WEST), UNDECIDED);
    assert_int_equal(gold->body[0].at.column, 11);
    snake_turn(gold, NORTH);
    assert_int_equal(step(WEST), UNDECIDED);
    assert_int_equal(garden_step(&g), UNDECIDED);
    assert_int_equal(spot_distance(gold->body[0].at, (spot){10, 9}), 0);
}

TEST(scenery_and_the_other_snake_are_fatal) {
    begin((spot){10, 1}, (spot){30, 20});
    assert_int_equal(step(NORTH), SECOND_WINS);
    begin((spot){10, 10}, (spot){10, 11});
    assert_int_equal(step(SOUTH), SECOND_WINS);
}

TEST(it_may_chase_its_tail_but_not_bite_itself) {
    for (int growth = 0; growth <= 1; growth++) {
        begin_apart();
        gold->to_grow = growth;
        step(SOUTH);
        step(WEST);
        assert_int_equal(step(NORTH), growth ? SECOND_WINS : UNDECIDED);
    }
}

TEST(meeting_head_on_is_a_draw) {
    for (int gap = 1; gap <= 2; gap++) {
        begin((spot){10, 10}, (spot){10 + gap, 10});
        assert_int_equal(step(EAST), DRAWN);
    }
}

static const ts_cell tiles[SKINS] = {HEAD, HEAD_TASTING, HEAD_GAPING, HEAD_DAZED,
                                     BODY, BULGE,        BEND,        TAIL};

// Where a side of a tile ends up, by the video core's rule: flip, then turn.
static heading shown(ts_cell cell, heading side) {
    bool mirrored = cell & (side & 1 ? TS_FLIP_V : TS_FLIP_H);
    return ((mirrored ? side ^ 2 : side) + VID_CELL_TURNS_OF(cell)) & 3;
}

TEST(turned_and_flipped_tiles_join_up_through_every_bend) {
    static const heading figure_of_eight[] = {SOUTH, WEST, NORTH, EAST, NORTH, WEST, SOUTH, EAST};
    begin((spot){20, 15}, (spot){35, 27});
    for (int i = 0; i < 2 * TS_COUNT(figure_of_eight); i++) {
        assert_int_equal(step(figure_of_eight[i / 2]), UNDECIDED);
        for (int k = 0; k < gold->length; k++) { // as drawn, tiles join at the west and the east
            ts_cell cell = skin_cell(tiles, gold, 0, k, HEAD);
            skin tile = VID_CELL_TILE_OF(cell);
            spot at = gold->body[k].at;
            assert_int_equal(tile == HEAD, k == 0);
            assert_int_equal(tile == TAIL, k == gold->length - 1);
            if (tile != HEAD) {
                spot front = spot_ahead(at, shown(cell, tile == BEND ? SOUTH : EAST));
                assert_int_equal(spot_distance(front, gold->body[k - 1].at), 0);
            }
            if (tile != TAIL) {
                spot back = spot_ahead(at, shown(cell, WEST));
                assert_int_equal(spot_distance(back, gold->body[k + 1].at), 0);
            }
        }
    }
}

TEST(the_second_snake_is_the_first_recoloured) {
    begin_apart();
    for (int k = 0; k < gold->length; k++) {
        assert_int_equal(skin_cell(tiles, gold, 0, k, HEAD) ^ skin_cell(tiles, gold, 1, k, HEAD),
                         TS_REPLACE(2, 4) | TS_REPLACE2(3, 5));
    }
}

// Whether some path of this many spots, never doubling back, starts with a step that way.
static bool leads_on(spot from, heading way, int spots) {
    spot next = spot_ahead(from, way);
    return !garden_blocked(&g, next) &&
           (spots == 1 || leads_on(next, way, spots - 1) ||
            leads_on(next, (way + 1) & 3, spots - 1) || leads_on(next, (way + 3) & 3, spots - 1));
}

// A model of a person, who makes straight for the nearest fruit, looks six spots ahead, and is too
// slow for one turn in four.
static heading person(int player) {
    segment head = g.snakes[player].body[0];
    spot goal = garden_nearest_fruit(&g, head.at)->at;
    heading best = head.heading;
    if (ts_random(4) == 0 && leads_on(head.at, best, 6)) {
        return best;
    }
    for (heading way = EAST; way <= NORTH; way++) {
        spot next = spot_ahead(head.at, way), chosen = spot_ahead(head.at, best);
        bool better =
            !leads_on(head.at, best, 6) || spot_distance(next, goal) < spot_distance(chosen, goal);
        best = better && leads_on(head.at, way, 6) ? way : best;
    }
    return best;
}

static int rounds_won_against(int side, int level) {
    int won = 0;
    for (int round = 0; round < 100; round++) {
        begin_with_fruit((spot){6, 10}, (spot){33, 19});
        outcome result = UNDECIDED;
        while (result == UNDECIDED) {
            snake_turn(&g.snakes[side], bot_choose(&g, side, level));
            snake_turn(&g.snakes[!side], person(!side));
            result = garden_step(&g);
        }
        won += (int)result == !side;
    }
    return won;
}

TEST(the_bot_gets_harder_and_can_be_beaten) {
    for (int side = 0; side < SNAKES; side++) {
        int first = rounds_won_against(side, 0), last = rounds_won_against(side, LEVELS - 1);
        print_message("# of 100 rounds: %d at the first level, %d at the last\n", first, last);
        assert_in_range(first, 55, 99);
        assert_in_range(last, 10, first - 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_apple_counts_and_makes_it_grow),
        cmocka_unit_test(fifteen_apples_win),
        cmocka_unit_test(it_cannot_reverse_but_two_taps_make_a_u_turn),
        cmocka_unit_test(scenery_and_the_other_snake_are_fatal),
        cmocka_unit_test(it_may_chase_its_tail_but_not_bite_itself),
        cmocka_unit_test(meeting_head_on_is_a_draw),
        cmocka_unit_test(turned_and_flipped_tiles_join_up_through_every_bend),
        cmocka_unit_test(the_second_snake_is_the_first_recoloured),
        cmocka_unit_test(the_bot_gets_harder_and_can_be_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
