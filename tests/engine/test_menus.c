// Scenes, pads and bots, and the screens that every game gets.
#include <string.h>

#include "format/save.h"
#include "tests/engine/puppet.h"

enum { FADE = 20 }; // updates, out and in

static int inits, updates;
static unsigned seen[2];

static void count_init(void) {
    inits++;
    ts_map_show(0, &picture_still_0);
}

static void count_update(void) {
    updates++;
    seen[0] |= ts_pad_held(0, TS_ANY);
    seen[1] |= ts_pad_pressed(1, TS_ANY);
    ts_sprite_draw(&sprite_arrow, 0, 10, 10, 0);
    ts_label(10, 50, 0, "Lives");
}

static void start(void) {
    hosted.blind = true;
    puppet_start(count_init, count_update);
}

TEST(a_pause_freezes_the_game_and_leaves_no_trace) {
    static machine_frame before;
    hosted.untorn = true;
    puppet_start(count_init, count_update);
    before = *hosted.frame;
    hosted_tap(TS_START);
    assert_true(hosted_count(0xFFF) > 1000);
    hosted_run(3);
    assert_int_equal(updates, 1);
    hosted.buttons[0] = TS_A;
    hosted_run(4);
    assert_true(updates > 1);
    assert_int_equal(seen[0], 0);
    assert_memory_equal(hosted.frame->pixels, before.pixels, sizeof before.pixels);
}

static void leave_nothing(void) {
    count_init();
    ts_vram_new(43904); // all but the clear tile, the picture's eight and what is kept for menus
    for (int i = 0; i < 15; i++) {
        ts_palette_new(16);
    }
}

static void draw_every_sprite(void) {
    for (int i = 0; i < 256; i++) {
        ts_sprite_raw(0, 0);
    }
}

static void end_at_length(void) {
    ts_game_over("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW");
}

TEST(menus_work_in_a_scene_that_has_taken_all_it_may) {
    puppet_start(leave_nothing, draw_every_sprite);
    hosted_tap(TS_START);
    hosted_tap(TS_DOWN);
    hosted_tap(TS_DOWN);
    hosted_tap(TS_RIGHT);
    assert_true(hosted_count(0xFFF) > 1000);
    hosted_tap(TS_B);
    hosted_run(2);
    puppet_once(end_at_length);
    hosted_run(1);
    assert_true(hosted_count(0xFD3) > 500);
}

static void choose(int item) {
    for (int i = 0; i < item; i++) {
        hosted_tap(TS_DOWN);
    }
    hosted_tap(TS_A);
}

TEST(the_pause_menu_restarts_and_changes_the_players) {
    start();
    hosted_tap(TS_START);
    choose(2);
    assert_int_equal(ts_players(), 2);
    hosted_tap(TS_UP);
    choose(0);
    hosted_run(FADE);
    assert_int_equal(inits, 2);
    assert_false(ts_player_is_bot(1));
}

static void keep_start(void) {
    ts_pause_buttons(TS_SELECT);
}

TEST(a_game_can_keep_start_for_itself) {
    start();
    puppet_once(keep_start);
    hosted_tap(TS_START);
    assert_int_equal(seen[0], TS_START);
}

static unsigned bot(int player) {
    return player ? TS_B : TS_START;
}

TEST(a_bot_holds_the_pad_that_no_person_does) {
    puppet.bot = bot;
    hosted.buttons[1] = TS_X;
    start();
    assert_int_equal(seen[0], 0);
    assert_int_equal(seen[1], TS_B);
}

TEST(a_demo_skips_the_title_and_bots_play_from_the_first_update) {
    puppet.bot = bot;
    hosted.demo = hosted.title = true;
    start();
    assert_int_equal(seen[0], TS_START);
    assert_int_equal(seen[1], TS_B);
    hosted_run(3);
    assert_int_equal(updates, 4);
}

static int repeats, releases;

static void count_repeats(void) {
    repeats += ts_pad_repeated(0, TS_LEFT) != 0;
    releases += ts_pad_released(0, TS_LEFT) != 0;
}

TEST(a_held_button_repeats) {
    hosted.blind = true;
    puppet_start(NULL, count_repeats);
    hosted.buttons[0] = TS_LEFT;
    hosted_run(1 + 16 + 4);
    hosted.buttons[0] = 0;
    hosted_run(9);
    assert_int_equal(repeats, 3);
    assert_int_equal(releases, 1);
}

TEST(the_title_shows_the_card_and_starts_two_players) {
    hosted.title = hosted.untorn = true;
    puppet_start(count_init, count_update);
    assert_int_equal(hosted.frame->pixels[20][10], still_color(2, 5, 10));
    assert_int_equal(inits, 0);
    choose(1);
    hosted_run(FADE);
    assert_int_equal(inits, 1);
    assert_int_equal(ts_players(), 2);
}

static uint32_t score;

static void finish(void) {
    ts_score_submit(0, score);
    ts_score_submit(1, 999999); // a bot's
    ts_game_over(NULL);
}

static void play_for(uint32_t points, unsigned turn) {
    int before = inits;
    score = points;
    puppet_once(finish);
    hosted_run(180 + FADE);
    hosted_tap(turn);
    for (int i = 0; i < 4; i++) {
        hosted_tap(TS_A);
    }
    hosted_run(FADE);
    assert_int_equal(inits, before + 1);
}

static void read_flash(void *context, uint32_t offset, void *to, size_t size) {
    memcpy(to, (uint8_t *)context + MACHINE_DIRECTORY + FLASH_SAVES_OFFSET + offset, size);
}

TEST(high_scores_are_ranked_and_saved_with_initials) {
    start();
    play_for(100, TS_UP);
    play_for(300, TS_DOWN);
    play_for(200, 0);
    save_score expected[TS_SCORES] = {{300, "ZAA"}, {200, "AAA"}, {100, "BAA"}};
    save_score saved[TS_SCORES];
    save_area area = {.context = hosted.flash, .read = read_flash};
    assert_true(
        save_read(&area, (char[SAVE_OWNER_SIZE]){"engine-test"}, SAVE_SCORES, saved, sizeof saved));
    assert_memory_equal(saved, expected, sizeof saved);
    assert_int_equal(ts_score_best(), 300);
}

static void take_most_of_vram(void) {
    static const ts_scene again = {.update = take_most_of_vram};
    ts_vram_new(40000);
    ts_scene_go(&again);
    updates++;
}

TEST(a_scene_frees_what_it_took) {
    hosted.blind = true;
    puppet_start(NULL, take_most_of_vram);
    hosted_run(3 * FADE);
    assert_true(updates > 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pause_freezes_the_game_and_leaves_no_trace),
        cmocka_unit_test(menus_work_in_a_scene_that_has_taken_all_it_may),
        cmocka_unit_test(the_pause_menu_restarts_and_changes_the_players),
        cmocka_unit_test(a_game_can_keep_start_for_itself),
        cmocka_unit_test(a_bot_holds_the_pad_that_no_person_does),
        cmocka_unit_test(a_demo_skips_the_title_and_bots_play_from_the_first_update),
        cmocka_unit_test(a_held_button_repeats),
        cmocka_unit_test(the_title_shows_the_card_and_starts_two_players),
        cmocka_unit_test(high_scores_are_ranked_and_saved_with_initials),
        cmocka_unit_test(a_scene_frees_what_it_took),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
