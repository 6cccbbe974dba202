// Racer's rules, in the real game on the native machine.
#include "games/racer/bot.h"
#include "games/racer/cup.h"
#include "games/racer/race.h"
#include "games/racer/records.h"
#include "tests/games/play.h"

const char hosted_game[] = GAME_FOLDER;

enum { THE_CUP, BAY, LAKE, RIDGE }; // in the order of choosing
enum { LONGEST_LAP = 35 * 60 };

static kart *const mine = &karts[0];

static void run_until(int clock) {
    while (race.clock < clock) {
        hosted_run(1);
    }
}

// Ends in the countdown.
static void start(int players, int choice) {
    play_begin(players);
    for (int i = 0; i < choice; i++) {
        hosted_run(20);
        hosted_tap(TS_RIGHT);
    }
    hosted_run(20);
    hosted_tap(TS_A);
    hosted_run(30);
    assert_in_range(-race.clock, 1, COUNTDOWN);
}

// Player 1's kart at full speed, alone on the first straight.
static void start_rolling(int choice) {
    start(1, choice);
    run_until(0);
    kart_place(mine, 2, 0);
    mine->speed = TOP_SPEED;
}

static void drive_as_the_bot(void) {
    hosted.buttons[0] = bot_buttons(mine);
    hosted_run(1);
}

static void drive_laps(int laps) {
    while (race.entrants[0].laps < laps) {
        assert_true(race.clock < laps * LONGEST_LAP);
        drive_as_the_bot();
    }
}

static ground ground_at(const waypoint *w) {
    return track_ground(w->x / TS_CELL_SIZE, w->y / TS_CELL_SIZE);
}

TEST(a_demo_races_all_three_tracks_and_drops_nothing) {
    hosted.blind = hosted.demo = true;
    hosted_power_on();
    int sinkings = 0;
    for (int i = 0; !strstr(hosted_log(), "cleared level 3"); i++) {
        assert_true(i < TRACKS * LAPS * LONGEST_LAP);
        hosted_run(1);
        for (int who = 0; who < KARTS; who++) {
            sinkings += (karts[who].events & KART_SANK) != 0;
        }
    }
    int points = 0;
    for (int who = 0; who < KARTS; who++) {
        points += cup.points[who];
        assert_in_range(race.entrants[who].best_lap, LONGEST_LAP / 2, LONGEST_LAP);
    }
    assert_int_equal(points, TRACKS * (10 + 7 + 5 + 3 + 2 + 1));
    assert_in_range(sinkings, 0, 6);
    assert_int_equal(hosted_dropped(), 0);
    assert_int_equal(records_lap(0), 0); // a bot sets none
}

TEST(only_a_well_timed_start_boosts) {
    start(2, BAY);
    hosted.buttons[1] = TS_A;
    run_until(-10);
    play_hold(TS_A, 25);
    assert_true(mine->speed > TOP_SPEED);
    assert_in_range(karts[1].speed, 1, TOP_SPEED / 2);
}

TEST(a_drift_turns_harder_than_steering_and_ends_in_a_boost) {
    start_rolling(BAY);
    const kart before = *mine;
    play_hold(TS_A | TS_LEFT, 15);
    ts_fixed steered = before.heading - mine->heading;
    *mine = before;
    play_hold(TS_A | TS_B | TS_LEFT, 15);
    assert_true(steered > 0 && before.heading - mine->heading > steered * 3 / 2);
    play_hold(TS_A, 1);
    assert_int_equal(mine->boost, 0); // it was too short

    *mine = before;
    play_hold(TS_A | TS_B | TS_LEFT, 1);
    play_hold(TS_A | TS_B | TS_RIGHT, BLUE_CHARGE);
    play_hold(TS_A, 12);
    assert_true(mine->speed > TOP_SPEED + TS_ONE / 2);
}

TEST(the_verge_is_slow) {
    start_rolling(BAY);
    kart_place(mine, 2, ROAD_HALF_WIDTH + 4);
    mine->speed = TOP_SPEED;
    play_hold(TS_A, 40);
    assert_in_range(mine->speed, TOP_SPEED / 3, TOP_SPEED / 2);
}

TEST(a_coin_is_taken_once_and_water_costs_three) {
    start_rolling(BAY);
    mine->speed = 0;
    mine->coins = 4;
    mine->x = TS_FIXED(track.coins[0].x);
    mine->y = TS_FIXED(track.coins[0].y);
    hosted_run(10);
    assert_int_equal(mine->coins, 5);
    assert_int_equal(cup.scores[0], 10);
    mine->y = TS_FIXED(ts_map_height() + 2);
    hosted_run(2);
    assert_true(mine->sinking > 0);
    hosted_run(SINKING_UPDATES + 1);
    assert_int_equal(mine->coins, 2);
    assert_false(mine->off_road || mine->sinking > 0);
}

// From a standstill, too, which is how a kart is put back.
TEST(a_kart_that_sinks_in_a_gap_then_clears_it) {
    start(1, RIDGE);
    run_until(0);
    int gaps = 0;
    for (int number = 0; number < track.length; number++) {
        if (ground_at(track_waypoint(number)) == GROUND_WATER) {
            gaps++;
            kart_place(mine, number, 0);
            hosted_run(SINKING_UPDATES + 2);
            assert_true(mine->waypoint < number);
            for (int i = 0; mine->waypoint < number + 3; i++) {
                assert_true(i < 300 && mine->sinking == 0);
                play_hold(TS_A, 1);
            }
        }
    }
    assert_true(gaps > 0);
}

TEST(crossing_the_line_to_and_fro_is_no_lap) {
    start_rolling(BAY);
    kart_place(mine, 0, 30);
    for (int i = 0; i < 2; i++) {
        while (mine->waypoint > -2) {
            play_hold(TS_DOWN, 1);
        }
        while (mine->waypoint < 1) {
            play_hold(TS_A, 1);
        }
    }
    assert_int_equal(race.entrants[0].laps, 0);
}

TEST(the_quickest_lap_is_saved_for_its_own_track) {
    start(1, LAKE);
    drive_laps(LAPS);
    int best = race.entrants[0].best_lap;
    assert_false(records_offer(1, best + 1));
    hosted_tap(TS_START); // Restart reads the save again
    hosted_tap(TS_DOWN);
    hosted_tap(TS_A);
    hosted_run(40);
    assert_int_equal(track.number, 0);
    assert_int_equal(records_lap(0), 0);
    assert_int_equal(records_lap(1), best);
    assert_string_equal(records_spell(3600 + 7 * 60 + 21).text, "1:07.35");
}

// The person steers no better than the bot, but makes a flying start.
TEST(a_person_can_reach_the_front_and_goes_on_to_the_next_track) {
    start(1, THE_CUP);
    run_until(-10);
    play_hold(TS_A, 12);
    drive_laps(LAPS);
    int place = race.entrants[0].place;
    assert_in_range(place, 0, 1);
    play_hold(0, 260);
    assert_int_equal(cup.points[0], cup_points_for(place));
    hosted_tap(TS_A);
    hosted_run(30);
    assert_int_equal(track.number, 1);
    assert_int_equal(hosted_dropped(), 0);
}

TEST(player_2_joins_from_the_pause_menu_and_splits_the_screen) {
    enum { LOWER_SKY = 2 * 120 + 4, X = 540 };
    const uint16_t sky = track_designs[0].sky_colors[0];
    start(1, BAY);
    run_until(60);
    assert_true(karts[1].speed > TS_ONE); // the bot's
    assert_int_not_equal(play_look()->pixels[LOWER_SKY][X], sky);
    play_change_players();
    hosted_run(90);
    assert_true(karts[1].speed < TS_ONE / 2);
    assert_int_equal(play_look()->pixels[LOWER_SKY][X], sky);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demo_races_all_three_tracks_and_drops_nothing),
        cmocka_unit_test(only_a_well_timed_start_boosts),
        cmocka_unit_test(a_drift_turns_harder_than_steering_and_ends_in_a_boost),
        cmocka_unit_test(the_verge_is_slow),
        cmocka_unit_test(a_coin_is_taken_once_and_water_costs_three),
        cmocka_unit_test(a_kart_that_sinks_in_a_gap_then_clears_it),
        cmocka_unit_test(crossing_the_line_to_and_fro_is_no_lap),
        cmocka_unit_test(the_quickest_lap_is_saved_for_its_own_track),
        cmocka_unit_test(a_person_can_reach_the_front_and_goes_on_to_the_next_track),
        cmocka_unit_test(player_2_joins_from_the_pause_menu_and_splits_the_screen),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
