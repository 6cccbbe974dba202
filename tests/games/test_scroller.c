// Scroller's rules, in the real game on the native machine. Places are cells of its levels.
#include "games/scroller/scroller.h"
#include "tests/games/play.h"

const char hosted_game[] = GAME_FOLDER;

enum { HILLS, MINE, KEEP };

static ts_object *hero(int who) {
    return team.players[who].body;
}

static void enter(int number) {
    level_go(number);
    hosted_run(20);
}

static void start(int number, int players) {
    play_begin(players);
    enter(number);
}

// Stands player 1 in a cell, and lets the camera catch up.
static void stand_in(int column, int row) {
    ts_point at = {column * TS_CELL_SIZE + 8, (row + 1) * TS_CELL_SIZE};
    for (int i = 0; i < 300; i++) {
        hero(0)->x = TS_FIXED(at.x);
        hero(0)->y = TS_FIXED(at.y);
        hero(0)->vx = hero(0)->vy = 0;
        hosted_run(1);
    }
}

static void kill_enemies(void) {
    for (ts_object *enemy = ts_object_first(ENEMIES); enemy; enemy = ts_object_next(enemy)) {
        ts_object_kill(enemy);
    }
}

// The first cell of a class, column by column.
static ts_point find(const char *class_name) {
    for (int column = 0; column < cell_of(ts_map_width()); column++) {
        for (int row = 0; row < cell_of(ts_map_height()); row++) {
            if (terrain_is(column, row, class_name)) {
                return (ts_point){column, row};
            }
        }
    }
    fail_msg("the level has no %s", class_name);
    return (ts_point){0};
}

static ts_point marker_cell(const char *class_name) {
    ts_marker marker = {0};
    assert_true(ts_marker_next(&marker, class_name));
    return (ts_point){cell_of(marker.x), cell_of(marker.y) - 1};
}

static int count_in(int color, int left, int top, int width, int height) {
    int count = 0;
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            count += hosted.frame->pixels[y][x] == color;
        }
    }
    return count;
}

// The bot's buttons go in at the pad, as a person's do. Returns when the level is won.
static void play_as_the_bot(void (*each_update)(void)) {
    for (int i = 0; !level.won; i++) {
        assert_true(i < 10000);
        team.lives = FIRST_LIVES;
        play_hold(bot_buttons(0), 1);
        if (each_update) {
            each_update();
        }
    }
}

TEST(it_is_320x240_with_three_levels_and_one_of_256x64_cells) {
    start(MINE, 1);
    assert_true(LEVELS >= 3);
    assert_int_equal(ts_screen_width(), 320);
    assert_int_equal(ts_screen_height(), 240);
    assert_true(cell_of(ts_map_width()) >= 256 && cell_of(ts_map_height()) >= 64);
}

static unsigned directions;

static void note_direction(void) {
    static ts_point was;
    int x = ts_sign(ts_camera_x() - was.x);
    int y = ts_sign(ts_camera_y() - was.y);
    directions |= 1U << (3 * (y + 1) + x + 1);
    was = (ts_point){ts_camera_x(), ts_camera_y()};
}

TEST(it_scrolls_in_eight_directions) {
    start(MINE, 1);
    note_direction();
    directions = 0;
    play_as_the_bot(note_direction);
    assert_int_equal(directions | 1U << 4, 0x1FF);
}

TEST(floors_and_walls_stop_the_hero) {
    start(HILLS, 1);
    int floor = ts_object_position(hero(0)).y;
    play_hold(TS_RIGHT | TS_B, 120);
    ts_point at = ts_object_position(hero(0));
    assert_int_equal(at.y, floor);
    assert_true(hero(0)->touching & TS_RIGHT);
    assert_true(ts_map_solid(cell_of(at.x) + 1, cell_of(at.y - 1)));
    assert_false(ts_map_solid(cell_of(at.x + 4), cell_of(at.y - 1)));
}

static int jump_height(int held_updates) {
    int floor = ts_object_position(hero(0)).y;
    int top = floor;
    for (int i = 0; i < 60; i++) {
        play_hold(i < held_updates ? TS_A : 0, 1);
        top = ts_min(top, ts_object_position(hero(0)).y);
    }
    assert_int_equal(ts_object_position(hero(0)).y, floor);
    return floor - top;
}

TEST(the_hero_dashes_over_a_hill_with_his_feet_on_it) {
    start(HILLS, 1);
    stand_in(55, 25);
    kill_enemies();
    for (int i = 0; i < 120; i++) {
        play_hold((i < 60 ? TS_RIGHT : TS_LEFT) | TS_B, 1);
        assert_int_equal(hero(0)->touching, TS_DOWN);
        assert_true(i != 59 || hero(0)->y == TS_FIXED(22 * TS_CELL_SIZE));
    }
}

TEST(a_raft_takes_the_hero_over_the_lake) {
    start(HILLS, 1);
    ts_object *raft = ts_object_first(RAFTS);
    hero(0)->x = raft->x;
    hero(0)->y = raft->y - TS_FIXED(8);
    hosted_run(230);
    assert_ptr_equal(ts_object_riding(hero(0)), raft);
    play_hold(TS_RIGHT, 30);
    assert_true(hero(0)->touching & TS_DOWN && cell_of(ts_object_position(hero(0)).x) >= 93);
}

TEST(holding_a_jumps_higher) {
    start(HILLS, 1);
    assert_in_range(jump_height(2), 8, 24);
    assert_in_range(jump_height(30), 3 * TS_CELL_SIZE + 1, 4 * TS_CELL_SIZE);
}

TEST(a_coin_is_taken_once_and_stays_gone) {
    start(HILLS, 1);
    ts_point coin = find("coin");
    stand_in(coin.x, coin.y);
    assert_int_equal(team.coins, 1);
    assert_int_equal(team.players[0].score, 10);
    stand_in(187, 18); // far enough for the coin's cell to leave the layer
    stand_in(coin.x, coin.y);
    assert_false(terrain_is(coin.x, coin.y, "coin"));
    assert_int_equal(team.coins, 1);
}

TEST(a_hundred_coins_are_a_life) {
    start(HILLS, 1);
    team.coins = COINS_FOR_A_LIFE - 1;
    ts_point coin = find("coin");
    stand_in(coin.x, coin.y);
    assert_int_equal(team.coins, 0);
    assert_int_equal(team.lives, FIRST_LIVES + 1);
}

TEST(a_brick_breaks_from_below) {
    start(HILLS, 1);
    ts_point brick = find("brick");
    stand_in(brick.x, brick.y + 3);
    assert_true(ts_map_solid(brick.x, brick.y));
    play_hold(TS_A, 14);
    assert_false(ts_map_solid(brick.x, brick.y));
    assert_int_equal(ts_object_count(TS_GROUP(EFFECTS)), 4);
}

TEST(a_brick_bears_a_jump_but_not_a_pound) {
    start(HILLS, 1);
    ts_point brick = find("brick");
    stand_in(brick.x, brick.y - 1);
    jump_height(30);
    assert_true(ts_map_solid(brick.x, brick.y));
    play_hold(TS_A, 15);
    play_hold(TS_DOWN, 30);
    assert_false(ts_map_solid(brick.x, brick.y));
}

TEST(a_prize_block_gives_one_coin) {
    start(HILLS, 1);
    ts_point prize = find("prize");
    stand_in(prize.x, prize.y + 3);
    jump_height(30);
    jump_height(30);
    assert_int_equal(team.coins, 1);
    assert_true(ts_map_solid(prize.x, prize.y));
}

TEST(the_scenery_moves_slower_the_further_away_it_is) {
    enum { MOUNTAINS = 250, FOREST = 420 };
    static machine_frame before;
    start(HILLS, 1);
    stand_in(12, 14);
    before = *play_look();
    int camera = ts_camera_x();
    stand_in(16, 14);
    play_look();
    assert_int_equal(ts_camera_x() - camera, 64);
    assert_int_equal(play_shift(&before, MOUNTAINS), 2 * 12);
    assert_int_equal(play_shift(&before, FOREST), 2 * 28);
}

TEST(coins_spin_while_nothing_moves) {
    enum { GOLD = 0xFB2 };
    start(HILLS, 1);
    ts_point coin = find("coin");
    stand_in(coin.x - 3, coin.y);
    int least = INT32_MAX;
    int most = 0;
    for (int i = 0; i < 30; i++) {
        play_look();
        int gold = count_in(GOLD, 2 * (coin.x * TS_CELL_SIZE - ts_camera_x()),
                            2 * (coin.y * TS_CELL_SIZE - ts_camera_y()), 32, 32);
        least = ts_min(least, gold);
        most = ts_max(most, gold);
    }
    assert_true(most > 2 * least);
}

static int fur_in_sight(int column, int row) {
    enum { FUR = 0xFA4 };
    stand_in(column, row);
    play_look();
    return count_in(FUR, 0, 64, MACHINE_WIDTH, MACHINE_HEIGHT - 64);
}

TEST(the_hero_passes_behind_a_bush_and_in_front_of_a_tree) {
    start(HILLS, 1);
    int in_the_open = fur_in_sight(7, 25);
    assert_true(in_the_open > 100);
    assert_int_equal(fur_in_sight(2, 25), in_the_open);
    assert_int_equal(fur_in_sight(16, 25), 0);
}

// Puts player 1 beside or above the first enemy of a class.
static ts_object *meet(const char *class_name, const ts_sheet *sheet, int height) {
    ts_point home = marker_cell(class_name);
    stand_in(home.x, home.y - 7);
    for (ts_object *enemy = ts_object_first(ENEMIES); enemy; enemy = ts_object_next(enemy)) {
        if (enemy->sprite.sheet->id == sheet->id) {
            hero(0)->x = enemy->x;
            hero(0)->y = enemy->y - TS_FIXED(height);
            hero(0)->vy = height ? TS_FIXED(4) : 0;
            hosted_run(6);
            return enemy;
        }
    }
    fail_msg("no %s woke", class_name);
    return NULL;
}

TEST(a_stomp_defeats_a_beetle_and_a_touch_hurts) {
    start(HILLS, 1);
    meet("beetle", &sprite_beetle, 0);
    assert_int_equal(team.players[0].hearts, HEARTS - 1);
    uint32_t score = team.players[0].score;
    meet("beetle", &sprite_beetle, 20);
    assert_int_equal(team.players[0].hearts, HEARTS - 1);
    assert_int_equal(team.players[0].score, score + 100);
}

TEST(a_burr_hurts_even_from_above) {
    start(HILLS, 1);
    meet("burr", &sprite_burr, 20);
    assert_int_equal(team.players[0].hearts, HEARTS - 1);
}

TEST(spikes_take_every_heart_and_then_a_life) {
    start(HILLS, 1);
    ts_point spikes = find("spikes");
    stand_in(spikes.x, spikes.y - 6);
    hosted_run(330);
    assert_int_equal(team.lives, FIRST_LIVES - 1);
}

TEST(a_fall_costs_a_life_and_returns_to_the_flag) {
    start(HILLS, 1);
    ts_point flag = marker_cell("flag");
    stand_in(flag.x, flag.y - 3);
    hero(0)->x += TS_FIXED(100);
    hero(0)->y = TS_FIXED(ts_map_height() + 30);
    hosted_run(140);
    assert_true(hero_on_foot(0));
    assert_int_equal(cell_of(ts_object_position(hero(0)).x), flag.x);
    assert_int_equal(team.lives, FIRST_LIVES - 1);
}

TEST(running_out_of_time_costs_a_life) {
    start(HILLS, 1);
    hosted_run(level.seconds * 60 - 60);
    assert_int_equal(team.lives, FIRST_LIVES);
    hosted_run(60);
    assert_int_equal(team.lives, FIRST_LIVES - 1);
}

TEST(a_partner_left_behind_floats_back_for_free) {
    start(HILLS, 2);
    stand_in(187, 18);
    hosted_run(400);
    assert_true(hero_on_foot(1));
    assert_true(ts_object_on_screen(hero(1), 0));
    assert_int_equal(team.lives, FIRST_LIVES);
}

TEST(player_2_joins_from_the_pause_menu) {
    start(HILLS, 1);
    play_change_players();
    int x = ts_object_position(hero(1)).x;
    hosted.buttons[1] = TS_LEFT;
    hosted_run(20);
    assert_true(ts_object_position(hero(1)).x < x - 16);
    assert_int_equal(ts_object_position(hero(0)).x, x);
}

TEST(the_bot_clears_every_level_and_each_opens_the_next) {
    start(HILLS, 1);
    for (int number = 0; number < LEVELS; number++) {
        assert_int_equal(level.number, number);
        assert_int_equal(progress.cleared, number);
        play_as_the_bot(NULL);
        assert_int_equal(progress.best_coins[number], level.coins);
        hosted_run(230);
    }
    assert_int_equal(progress.cleared, LEVELS);
}

// The person goes the bot's way, but dashes wherever there is a clear run.
TEST(a_person_can_beat_the_bot_to_the_star) {
    start(HILLS, 1);
    play_as_the_bot(NULL);
    int seconds_left = level.seconds;
    enter(HILLS);
    for (int i = 0; !level.won; i++) {
        assert_true(i < 10000);
        bool on_the_ground = hero_on_foot(0) && (hero(0)->touching & TS_DOWN);
        play_hold(bot_buttons(0) | (on_the_ground ? TS_B : 0), 1);
    }
    assert_true(level.seconds > seconds_left);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_320x240_with_three_levels_and_one_of_256x64_cells),
        cmocka_unit_test(it_scrolls_in_eight_directions),
        cmocka_unit_test(floors_and_walls_stop_the_hero),
        cmocka_unit_test(the_hero_dashes_over_a_hill_with_his_feet_on_it),
        cmocka_unit_test(a_raft_takes_the_hero_over_the_lake),
        cmocka_unit_test(holding_a_jumps_higher),
        cmocka_unit_test(a_coin_is_taken_once_and_stays_gone),
        cmocka_unit_test(a_hundred_coins_are_a_life),
        cmocka_unit_test(a_brick_breaks_from_below),
        cmocka_unit_test(a_brick_bears_a_jump_but_not_a_pound),
        cmocka_unit_test(a_prize_block_gives_one_coin),
        cmocka_unit_test(the_scenery_moves_slower_the_further_away_it_is),
        cmocka_unit_test(coins_spin_while_nothing_moves),
        cmocka_unit_test(the_hero_passes_behind_a_bush_and_in_front_of_a_tree),
        cmocka_unit_test(a_stomp_defeats_a_beetle_and_a_touch_hurts),
        cmocka_unit_test(a_burr_hurts_even_from_above),
        cmocka_unit_test(spikes_take_every_heart_and_then_a_life),
        cmocka_unit_test(a_fall_costs_a_life_and_returns_to_the_flag),
        cmocka_unit_test(running_out_of_time_costs_a_life),
        cmocka_unit_test(a_partner_left_behind_floats_back_for_free),
        cmocka_unit_test(player_2_joins_from_the_pause_menu),
        cmocka_unit_test(the_bot_clears_every_level_and_each_opens_the_next),
        cmocka_unit_test(a_person_can_beat_the_bot_to_the_star),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
