// Lamplighter's rules and story, in the real game on the native machine. Places are cells.
#include "common/rom_file.h"
#include "format/sound.h"
#include "games/adventure/bells.h"
#include "games/adventure/bosses.h"
#include "games/adventure/fishing.h"
#include "games/adventure/floors.h"
#include "games/adventure/hero.h"
#include "games/adventure/kalah.h"
#include "games/adventure/puzzles.h"
#include "games/adventure/quest.h"
#include "games/adventure/stage.h"
#include "games/adventure/story.h"
#include "tests/games/play.h"

const char hosted_game[] = GAME_FOLDER;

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
    for (int seconds = 0; seconds < 25 * 60 && !strstr(hosted_log(), "Light the lamp"); seconds++) {
        hosted_run(60);
    }
    assert_true(quest.items[ITEMS_EMBER] && quest.items[ITEMS_LENS]);
    assert_true(quest.items[ITEMS_PEARL_HEART] && quest.items[ITEMS_BOOTS]);
    assert_true(quest.items[ITEMS_FISH_HEART] && quest.items[ITEMS_CHARM]);
    assert_true(quest.items[ITEMS_CAPE] && quest.items[ITEMS_HOARD]);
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
    for (int kind = 0; kind < TABLE_FISH_COUNT; kind++) {
        assert_true(*story_passage("fish_", table_fish[kind].id));
    }
    for (int item = 0; item < TABLE_ITEMS_COUNT; item++) {
        assert_true(!*table_items[item].name || *story_about(item));
    }
}

TEST(everything_that_speaks_has_words) {
    const ts_map *maps[] = {&map_houses, &map_island, &map_oak, &map_chapel, &map_crypt};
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

TEST(the_island_the_music_and_the_story_are_large) {
    g_autoptr(GString) rom = rom_read(GAME_FOLDER "/game.rom");
    const char *pack = rom->str + rom_assets_offset(rom_header_of(rom));
    const asset_entry *entries = (const asset_entry *)(pack + sizeof(asset_pack));
    const asset_map *island = (const asset_map *)(pack + entries[map_island.id].offset);
    assert_true(island->art.images.count > 1000);

    int tunes = 0;
    for (uint32_t i = 0; i < ((const asset_pack *)pack)->count; i++) {
        tunes += entries[i].kind == ASSET_SOUND &&
                 ((const asset_sound *)(pack + entries[i].offset))->repeats;
    }
    assert_true(tunes >= 6);

    size_t dialogue = 0;
    for (int i = 0; i < TEXT_PEOPLE_COUNT + TEXT_PLACES_COUNT; i++) {
        dialogue +=
            strlen(i < TEXT_PEOPLE_COUNT ? text_people[i] : text_places[i - TEXT_PEOPLE_COUNT]);
    }
    assert_true(dialogue > 20 * 1024);
}

TEST(a_flagstone_trodden_twice_puts_out_the_others) {
    // The first room's stones, as steps from the one at 47, 21. The first way turns back once.
    static const char *const WAYS[] = {"dduddrruluurdrurdrddlu", "dddrruluurdrurdrddlu"};
    start();
    for (int way = 0; way < 2; way++) {
        stand_in(CRYPT, 47, 21);
        for (const char *step = WAYS[way]; *step; step++) {
            ts_point by = {(*step == 'r') - (*step == 'l'), (*step == 'd') - (*step == 'u')};
            actor_place(hero_body(), point_add(hero_position(), by, TS_CELL_SIZE));
            hosted_run(3);
        }
        assert_int_equal(room_is_solved(stage_room()), way == 1);
    }
}

static void ring(const spot *bell) {
    act_from(bell->cells.x, bell->cells.y + 1, TS_UP, TS_A);
    hosted_run(400);
}

TEST(a_wrong_bell_ends_the_peal) {
    start();
    stand_in(CRYPT, 70, 23);
    spot *rope = peal_next();
    ring(rope);
    spot *first = peal_next();
    ring(first);
    assert_true(first != rope && peal_next() != rope && peal_next() != first);
    ring(first);
    assert_ptr_equal(peal_next(), rope);
}

TEST(a_hermit_must_be_dazed) {
    start();
    stand_in(CRYPT, 69, 12);
    ts_object *hermit = spot_next(NULL, &role_hermit)->body;
    for (int dazed = 0; dazed < 2; dazed++) {
        foes_attack((attack){BY_POLE, 1, ts_object_position(hermit), 0});
        assert_int_equal(actor_of(hermit)->health, table_foes[FOES_HERMIT].health - dazed);
        hosted_run(20);
        foes_attack((attack){BY_BELL, 0, ts_object_position(hermit), 0});
    }
}

static void wait_for_phase(unsigned phase) {
    for (int i = 0; i < 3000 && fishing_view()->phase != phase; i++) {
        bool sink = ts_whole(fishing_view()->depth) < fishing_view()->swimmers[0].depth;
        play_hold(sink ? TS_DOWN : 0, 1);
    }
    assert_int_equal(fishing_view()->phase, phase);
}

TEST(a_fish_is_lost_by_haste_or_by_force) {
    start();
    quest_give(ITEMS_ROD);
    stand_in(ISLAND, 45, 62);
    act_from(45, 62, TS_LEFT, TS_A);
    wait_for_phase(ANGLE_NIBBLE);
    hosted_tap(TS_A);
    assert_int_equal(fishing_view()->phase, ANGLE_OVER);
    hosted_tap(TS_A);
    wait_for_phase(ANGLE_BITE);
    play_hold(TS_A, 400);
    assert_true(fishing_view()->tension >= FISHING_SNAP);
    assert_int_equal(quest.items[ITEMS_FISH], 0);
}

static void sow_from(kalah *game, int pit) {
    for (kalah_lift(game, pit); game->in_hand > 0;) {
        kalah_sow(game);
    }
}

TEST(kalah_repeats_captures_and_ends) {
    kalah game = {.pits = {1, 0, 0, 0, 1, 0, 2, 0, 0, 4, 0, 0}};
    sow_from(&game, 4);
    assert_true(game.mover == 0 && kalah_lead(&game, 0) == 1 && !game.over);
    sow_from(&game, 0);
    assert_true(game.over);
    assert_int_equal(game.pits[kalah_store(0)], 6);
    assert_int_equal(game.pits[kalah_store(1)], 2);

    game = (kalah){.pits = {1, 0, 0, 0, 7, 0, 1, 1, 1, 1, 0, 0}};
    sow_from(&game, 4);
    assert_true(game.pits[kalah_store(1)] == 0 && game.pits[0] == 2 && game.mover == 1);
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
        cmocka_unit_test(the_island_the_music_and_the_story_are_large),
        cmocka_unit_test(a_flagstone_trodden_twice_puts_out_the_others),
        cmocka_unit_test(a_wrong_bell_ends_the_peal),
        cmocka_unit_test(a_hermit_must_be_dazed),
        cmocka_unit_test(a_fish_is_lost_by_haste_or_by_force),
        cmocka_unit_test(kalah_repeats_captures_and_ends),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
