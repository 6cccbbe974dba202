// Shooter's rules, in the real game on the native machine.
#include "games/shooter/shooter.h"
#include "tests/games/play.h"

const char hosted_game[] = GAME_FOLDER;

enum { SHIELD_UPDATES = 150, ALL = 0xFF };

static int count(int group) {
    return ts_object_count(TS_GROUP(group));
}

static void clear(int group) {
    while (count(group) > 0) {
        ts_object_kill(ts_object_first(group));
    }
}

static void skip_the_waves(void) {
    while (waves_update()) {
        if (count(ENEMIES) > POOL_SIZE / 2) {
            clear(ENEMIES);
            hosted_run(1); // which frees their places in the pool
        }
    }
    clear(ENEMIES);
}

// Ends with the ships in place, in an empty sky.
static void start(int players) {
    play_begin(players);
    hosted_run(25);
    clear(WRECKS);
    skip_the_waves();
    clear(DEBRIS);
    hosted_run(1);
}

static ts_object *spawn_ahead(const breed *type, int distance) {
    ts_point ship = ts_object_position(pilots[0].ship);
    return enemy_spawn(type, ship.x + distance, ship.y);
}

static ts_object *the_boss(void) {
    ts_object *enemy = ts_object_first(ENEMIES);
    while (enemy && enemy->kind != &boss_of_sector()->breed.kind) {
        enemy = ts_object_next(enemy);
    }
    return enemy;
}

static void stay_shielded(void) {
    pilots[0].ship->age = SHIELD_UPDATES - 6; // and in sight, between its blinks
}

static void wait_for_the_boss(void) {
    for (int i = 0; !the_boss(); i++) {
        assert_true(i < 4000);
        stay_shielded();
        hosted_run(1);
    }
}

TEST(shots_enemies_and_fragments_are_objects) {
    start(1);
    spawn_ahead(&dart, 200);
    play_hold(TS_A, 2);
    assert_int_equal(count(SHOTS), 1);
    assert_int_equal(count(ENEMIES), 1);
    assert_int_equal(count(DEBRIS), 0);
    hosted_run(12);
    assert_int_equal(count(SHOTS), 0);
    assert_int_equal(count(ENEMIES), 0);
    assert_int_equal(count(DEBRIS), 1 + dart.fragments);
    assert_int_equal(pilots[0].score, dart.points);
}

TEST(a_demo_has_100_objects_in_its_first_minute) {
    hosted.blind = hosted.demo = true;
    hosted_power_on();
    int peak = 0;
    for (int i = 0; i < 3600; i++) {
        hosted_run(1);
        peak = ts_max(peak, ts_object_count(ALL));
    }
    assert_in_range(peak, 100, POOL_SIZE - 1);
}

TEST(waves_of_every_breed_come_before_the_boss) {
    const breed *breeds[] = {&dart, &weaver, &raider, &spinner, &diver, &boulder, &gunship};
    unsigned seen = 0;
    play_begin(1);
    for (int update = 0; !the_boss(); update++) {
        assert_true(update < 4000);
        for (ts_object *enemy = ts_object_first(ENEMIES); enemy; enemy = ts_object_next(enemy)) {
            for (int i = 0; i < TS_COUNT(breeds); i++) {
                seen |= (enemy->kind == &breeds[i]->kind) << i;
            }
        }
        stay_shielded();
        hosted_run(1);
    }
    assert_int_equal(seen, (1 << TS_COUNT(breeds)) - 1);
}

enum { REACH = 88, HULL_COLOR = 0x825, CLAW_COLOR = 0x657 };

// Where the boss has its two main colours, about its position.
static void silhouette(uint16_t shape[2 * REACH][2 * REACH]) {
    stay_shielded();
    play_look();
    ts_point at = ts_object_position(the_boss());
    for (int y = 0; y < 2 * REACH; y++) {
        for (int x = 0; x < 2 * REACH; x++) {
            uint16_t color = hosted.frame->pixels[at.y - REACH + y][at.x - REACH + x];
            shape[y][x] = color == HULL_COLOR || color == CLAW_COLOR ? color : 0;
        }
    }
}

TEST(the_crab_is_one_metasprite_that_moves_and_turns_whole) {
    static uint16_t going[2 * REACH][2 * REACH], coming[2 * REACH][2 * REACH];
    start(1);
    wait_for_the_boss();
    for (int way = -1; way <= 1; way += 2) {
        while (the_boss()->vx * way < TS_FIXED(7)) {
            stay_shielded();
            play_hold(TS_UP, 1);
        }
        clear(BULLETS);
        silhouette(way < 0 ? going : coming);
    }
    int solid = 0;
    int lopsided = 0;
    for (int y = 0; y < 2 * REACH; y++) {
        for (int x = 0; x < 2 * REACH; x++) {
            assert_int_equal(going[y][x], coming[y][2 * REACH - 1 - x]);
            solid += going[y][x] != 0;
            lopsided += going[y][x] != coming[y][x];
        }
    }
    assert_true(solid > 3000 && lopsided > 3000);
}

TEST(the_game_opens_in_the_middle_of_a_raid) {
    play_begin(1);
    hosted_run(45);
    assert_int_equal(count(WRECKS), 2); // the carriers
    assert_true(count(ENEMIES) >= 8 && count(DEBRIS) > 0);
    hosted_run(130);
    assert_int_equal(count(WRECKS), 0);
    assert_int_equal(pilots[0].lives, FIRST_LIVES); // with nobody at the pad
}

static void meet_the_boss_of(int number) {
    start(1);
    sector_go(number);
    hosted_run(60);
    skip_the_waves();
    wait_for_the_boss();
}

static void watch(int updates) {
    for (int i = 0; i < updates; i++) {
        stay_shielded();
        hosted_run(1);
    }
}

TEST(only_the_serpents_head_can_be_hurt_and_its_coils_die_with_it) {
    meet_the_boss_of(1);
    watch(150);
    int parts = count(ENEMIES);
    assert_true(parts > 10);
    for (ts_object *part = ts_object_first(ENEMIES); part; part = ts_object_next(part)) {
        enemy_damage(part, 0, part == the_boss() ? 0 : 1000);
    }
    assert_int_equal(count(ENEMIES), parts);
    enemy_damage(the_boss(), 0, 1000);
    assert_int_equal(count(ENEMIES), 0);
    hosted_run(400);
    assert_int_equal(sector, 2);
    assert_int_equal(hosted_dropped(), 0);
}

TEST(the_serpent_stretches_across_the_sky_as_icicles_fall) {
    meet_the_boss_of(1);
    for (int i = 0; the_boss()->x > TS_FIXED(WIDTH / 2 - 60); i++) {
        assert_true(i < 1000);
        watch(1);
    }
    int falling = 0;
    for (ts_object *bullet = ts_object_first(BULLETS); bullet; bullet = ts_object_next(bullet)) {
        falling += bullet->vx == 0 && bullet->vy > 0;
    }
    assert_true(falling >= 3);
}

// Returns whether the ship is still there after the beam.
static bool face_the_beam(unsigned buttons) {
    while (furnace_aim() != 0) {
        watch(1);
    }
    while (furnace_aim() == 0) {
        watch(1);
    }
    watch(30);
    assert_int_equal(the_boss()->y, pilots[0].ship->y);
    clear(BULLETS);
    play_hold(buttons, 10);
    hosted_run(60);
    return pilots[0].ship != NULL;
}

TEST(the_furnace_gives_time_to_leave_the_line_of_its_beam) {
    meet_the_boss_of(2);
    assert_true(face_the_beam(TS_DOWN));
    assert_false(face_the_beam(0));
    assert_int_equal(hosted_dropped(), 0);
}

TEST(destroying_the_boss_leads_to_a_faster_sector) {
    start(1);
    ts_object *enemy = spawn_ahead(&dart, 400);
    hosted_run(2);
    ts_fixed first_pace = -enemy->vx;
    wait_for_the_boss();
    hosted_run(2);
    enemy_damage(the_boss(), 0, crab.breed.health - 1);
    assert_non_null(the_boss());
    enemy_damage(the_boss(), 0, 1);
    hosted_run(400);
    assert_int_equal(sector, 1);
    enemy = spawn_ahead(&dart, 400);
    hosted_run(2);
    assert_true(-enemy->vx > first_pace);
}

TEST(nearer_bands_of_one_layer_scroll_faster) {
    static const int lines[] = {150, 330, 380, 411, 427, 443, 459, 475};
    static machine_frame before;
    start(1);
    hosted_run(40); // until it has slowed down
    before = *play_look();
    hosted_run(7);
    play_look();
    for (int i = 1; i < TS_COUNT(lines); i++) {
        assert_true(play_shift(&before, lines[i]) > play_shift(&before, lines[i - 1]));
    }
}

TEST(capsules_add_guns_and_then_bombs) {
    start(1);
    for (int guns = 2; guns <= MOST_POWER + 1; guns++) {
        capsule_drop(ts_object_position(pilots[0].ship));
        int before = count(SHOTS);
        hosted_run(1);
        play_hold(TS_A, 12);
        assert_int_equal(count(SHOTS) - before, guns);
        clear(SHOTS);
    }
    capsule_drop(ts_object_position(pilots[0].ship));
    hosted_run(2);
    assert_int_equal(pilots[0].bombs, FIRST_BOMBS + 1);
}

TEST(a_bomb_clears_the_sky_and_a_gunship_drops_a_capsule) {
    start(1);
    spawn_ahead(&gunship, 300);
    enemy_fire((ts_point){400, 100}, 128);
    play_hold(TS_B, 1);
    assert_int_equal(count(BULLETS), 0);
    hosted_run(25);
    assert_int_equal(count(ENEMIES), 0);
    assert_int_equal(count(CAPSULES), 1);
    assert_int_equal(pilots[0].bombs, FIRST_BOMBS - 1);
    pilots[0].bombs = 0;
    enemy_fire((ts_point){400, 100}, 128);
    hosted_tap(TS_B);
    assert_int_equal(count(BULLETS), 1);
}

TEST(a_boulder_shatters_into_three) {
    start(1);
    enemy_damage(spawn_ahead(&boulder, 300), 0, boulder.health);
    assert_int_equal(count(ENEMIES), 3);
}

TEST(a_bullet_takes_a_ship_unless_it_is_new) {
    start(1);
    enemy_fire(ts_object_position(pilots[0].ship), 128);
    hosted_run(SHIELD_UPDATES - 40);
    assert_int_equal(pilots[0].lives, FIRST_LIVES);
    pilots[0].power = 2;
    enemy_fire(ts_object_position(pilots[0].ship), 128);
    hosted_run(2);
    assert_null(pilots[0].ship);
    assert_int_equal(pilots[0].lives, FIRST_LIVES - 1);
    assert_int_equal(pilots[0].power, 1);
    hosted_run(100);
    assert_non_null(pilots[0].ship);
}

TEST(player_2_joins_from_the_pause_menu_and_scores_apart) {
    start(1);
    play_change_players();
    hosted_run(32);
    enemy_spawn(&dart, 300, ts_object_position(pilots[1].ship).y);
    hosted.buttons[1] = TS_A;
    hosted_run(15);
    assert_int_equal(pilots[0].score, 0);
    assert_int_equal(pilots[1].score, dart.points);
}

// The person flies no better than the bot, but fires at any range.
TEST(a_person_can_outscore_the_bot) {
    play_begin(2);
    for (int i = 0; sector == 0; i++) {
        assert_true(i < 8000);
        hosted.buttons[0] = bot_buttons(0);
        hosted.buttons[1] = bot_buttons(1) | TS_A;
        hosted_run(1);
    }
    assert_in_range(pilots[0].score, 5000, pilots[1].score - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_enemies_and_fragments_are_objects),
        cmocka_unit_test(a_demo_has_100_objects_in_its_first_minute),
        cmocka_unit_test(waves_of_every_breed_come_before_the_boss),
        cmocka_unit_test(the_crab_is_one_metasprite_that_moves_and_turns_whole),
        cmocka_unit_test(the_game_opens_in_the_middle_of_a_raid),
        cmocka_unit_test(only_the_serpents_head_can_be_hurt_and_its_coils_die_with_it),
        cmocka_unit_test(the_serpent_stretches_across_the_sky_as_icicles_fall),
        cmocka_unit_test(the_furnace_gives_time_to_leave_the_line_of_its_beam),
        cmocka_unit_test(destroying_the_boss_leads_to_a_faster_sector),
        cmocka_unit_test(nearer_bands_of_one_layer_scroll_faster),
        cmocka_unit_test(capsules_add_guns_and_then_bombs),
        cmocka_unit_test(a_bomb_clears_the_sky_and_a_gunship_drops_a_capsule),
        cmocka_unit_test(a_boulder_shatters_into_three),
        cmocka_unit_test(a_bullet_takes_a_ship_unless_it_is_new),
        cmocka_unit_test(player_2_joins_from_the_pause_menu_and_scores_apart),
        cmocka_unit_test(a_person_can_outscore_the_bot),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
