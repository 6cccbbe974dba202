// Lamplighter's rules and story, in the real game on the native machine. Places are cells.
#include "games/adventure/bosses.h"
#include "games/adventure/hero.h"
#include "games/adventure/puzzles.h"
#include "games/adventure/quest.h"
#include "games/adventure/stage.h"
#include "games/adventure/story.h"
#include "tests/games/play.h"

const char hosted_game[] = GAME_FOLDER;

enum { HOUSES, ISLAND, OAK, CHAPEL };

static void read_to_the_end(void) {
    for (int i = 0; i < 600 && (story_is_talking() || i < 80); i++) {
        hosted_tap(story_is_talking() ? TS_A : 0);
    }
    assert_false(story_is_talking());
}

// Picks the first file, and hears out whatever that begins with.
static void start(void) {
    play_begin(1);
    hosted_tap(TS_A);
    read_to_the_end();
}

static void stand_in(int map, int column, int row) {
    quest.map = map;
    quest.x = column * TS_CELL_SIZE + 8;
    quest.y = row * TS_CELL_SIZE + 8;
    stage_resume();
    hosted_run(40);
}

static void act_from(int column, int row, unsigned side, unsigned button) {
    actor_place(hero_body(), cell_middle((ts_point){column, row}));
    play_hold(side, 1);
    hosted_tap(button);
    hosted_run(30);
}

TEST(the_bot_lights_the_lamp_with_every_treasure) {
    hosted.blind = hosted.demo = true;
    hosted_power_on();
    for (int seconds = 0; seconds < 20 * 60 && !strstr(hosted_log(), "Light the lamp"); seconds++) {
        hosted_run(60);
    }
    assert_true(quest.items[ITEMS_EMBER] && quest.items[ITEMS_LENS]);
    assert_true(quest.items[ITEMS_PEARL_HEART] && quest.items[ITEMS_BOOTS]);
    assert_int_equal(quest.items[ITEMS_KEY], 0);
    hosted_run(1500);
    assert_non_null(strstr(hosted_log(), "lit the lamp"));
    assert_int_equal(hosted_dropped(), 0);
}

// The look-ups stop the game if a name is wrong.
TEST(every_name_in_the_story_is_known) {
    start();
    for (int i = 0; i < TABLE_SCRIPT_COUNT; i++) {
        const table_script_row *row = &table_script[i];
        const table_cast_row *person = story_person(row->who);
        size_t name = person ? strlen(person->name) + strlen("{yellow}:{} ") : 0;
        assert_in_range(name + strlen(story_passage("", row->says)), 1, STORY_LONGEST_SPEECH - 1);
        const char *items[] = {row->needs, row->unless, row->takes, row->gives};
        for (int j = 0; j < TS_COUNT(items); j++) {
            assert_int_equal(quest_item_named(items[j]) == NO_ITEM, !*items[j]);
        }
    }
    for (int item = 0; item < TABLE_ITEMS_COUNT; item++) {
        assert_true(!*table_items[item].name || *story_about(item));
    }
}

TEST(everything_that_speaks_has_words) {
    const ts_map *maps[] = {&map_houses, &map_island, &map_oak, &map_chapel};
    int speakers = 0;
    start();
    for (int i = 0; i < TS_COUNT(maps); i++) {
        for (ts_marker marker = {0}; ts_marker_next_in(maps[i], &marker, NULL);) {
            if (strstr("person sign tablet note", marker.class_name)) {
                bool scripted = false;
                for (int row = 0; row < TABLE_SCRIPT_COUNT; row++) {
                    scripted |= strcmp(table_script[row].who, marker.name) == 0;
                }
                assert_true(scripted || *story_passage("", marker.name));
                speakers++;
            }
        }
    }
    assert_in_range(speakers, 50, 200);
}

TEST(a_lamp_saves_the_journey) {
    start();
    stand_in(ISLAND, 48, 50);
    quest.coins = 77;
    quest.health = 1;
    act_from(48, 50, TS_UP, TS_A);
    read_to_the_end();
    ts_point at = hero_position();

    quest.coins = 0;
    ts_game_start(1);
    hosted_run(30);
    hosted_tap(TS_A);
    hosted_run(40);
    assert_int_equal(quest.coins, 77);
    assert_int_equal(quest.health, 2 * quest_hearts());
    assert_int_equal(quest.map, ISLAND);
    assert_true(point_is(hero_position(), at));
}

TEST(the_shop_sells_only_what_can_be_paid_for) {
    start();
    stand_in(HOUSES, 29, 8);
    quest.coins = table_items[ITEMS_TONIC].price + 5;
    act_from(29, 8, TS_UP, TS_A);
    read_to_the_end();
    for (int i = 0; i < 2; i++) {
        hosted_tap(TS_A);
        read_to_the_end();
        assert_int_equal(quest.items[ITEMS_TONIC], 1);
        assert_int_equal(quest.coins, 5);
    }
}

TEST(the_bag_changes_the_tool) {
    start();
    quest_give(ITEMS_LANTERN);
    quest_give(ITEMS_KEG);
    static const unsigned taps[] = {TS_START, TS_LEFT, TS_A};
    for (int i = 0; i < TS_COUNT(taps); i++) {
        hosted_tap(taps[i]);
        hosted_run(4);
    }
    assert_int_equal(quest.tool, ITEMS_LANTERN);
    assert_int_equal(ts_scene_depth(), 0);
}

TEST(a_lock_needs_a_key_and_stays_open) {
    start();
    stand_in(OAK, 29, 33);
    act_from(29, 33, TS_UP, TS_A);
    read_to_the_end();
    assert_true(ts_map_solid(29, 32));
    quest_give(ITEMS_KEY);
    act_from(29, 33, TS_UP, TS_A);
    stand_in(OAK, 29, 33);
    assert_false(ts_map_solid(29, 32));
    assert_int_equal(quest.items[ITEMS_KEY], 0);
}

TEST(leaving_a_room_puts_its_blocks_back) {
    start();
    stand_in(OAK, 44, 37);
    play_hold(TS_RIGHT, 20);
    assert_true(ts_map_solid(46, 37) && !ts_map_solid(45, 37));
    play_hold(TS_LEFT, 120);
    assert_true(ts_map_solid(45, 37) && !ts_map_solid(46, 37));
}

TEST(a_brazier_out_of_turn_puts_out_the_others) {
    start();
    quest_give(ITEMS_LANTERN);
    stand_in(OAK, 70, 23);
    act_from(72, 23, TS_RIGHT, TS_B);
    assert_true(brazier_is_lit(spot_in((ts_point){74, 23})));
    act_from(68, 23, TS_LEFT, TS_B);
    assert_false(brazier_is_lit(spot_in((ts_point){74, 23})));
    assert_false(brazier_is_lit(spot_in((ts_point){66, 23})));
}

TEST(only_a_blast_lets_the_crab_be_hurt) {
    start();
    stand_in(CHAPEL, 49, 12);
    ts_object *crab = boss_awake();
    int health = actor_of(crab)->health;
    attack pole = {BY_POLE, 1, ts_object_position(crab), 4};
    foes_attack(pole);
    assert_int_equal(actor_of(crab)->health, health);
    foes_attack((attack){BY_BLAST, 4, pole.at, 4});
    foes_attack(pole);
    assert_int_equal(actor_of(crab)->health, health - 1);
}

TEST(a_tonic_puts_off_fainting) {
    start();
    quest_give(ITEMS_TONIC);
    quest.coins = 25;
    for (int fall = 0; fall < 2; fall++) {
        hero_hurt(99, hero_body());
        read_to_the_end();
        assert_int_equal(quest.health, 2 * quest_hearts());
        assert_int_equal(quest.items[ITEMS_TONIC], 0);
        assert_int_equal(quest.coins, fall ? 15 : 25);
        hosted_run(90);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_lights_the_lamp_with_every_treasure),
        cmocka_unit_test(every_name_in_the_story_is_known),
        cmocka_unit_test(everything_that_speaks_has_words),
        cmocka_unit_test(a_lamp_saves_the_journey),
        cmocka_unit_test(the_shop_sells_only_what_can_be_paid_for),
        cmocka_unit_test(the_bag_changes_the_tool),
        cmocka_unit_test(a_lock_needs_a_key_and_stays_open),
        cmocka_unit_test(leaving_a_room_puts_its_blocks_back),
        cmocka_unit_test(a_brazier_out_of_turn_puts_out_the_others),
        cmocka_unit_test(only_a_blast_lets_the_crab_be_hurt),
        cmocka_unit_test(a_tonic_puts_off_fainting),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
