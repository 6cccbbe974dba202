// A game with a title and a pause menu of its own.
#include "tests/ui/stand.h"

static int title_updates, games, menu_updates;

static void update_title(void) {
    title_updates++;
    if (ts_pad_pressed(0, TS_START)) {
        ts_game_start(1);
    }
}

static void update_menu(void) {
    menu_updates++;
    if (ts_pad_pressed(0, TS_START)) {
        ts_scene_pop();
    } else if (ts_pad_pressed(0, TS_B)) {
        ts_game_title();
    }
}

static void open_menu(void) {
    static const ts_scene menu = {.update = update_menu};
    ts_scene_push(&menu);
}

static void count_game(void) {
    games++;
}

static const ts_scene title = {.update = update_title};

const ts_game ts_this_game = {.init = init, .update = update, .title = &title, .pause = open_menu};

TEST(they_take_the_place_of_the_engines) {
    hosted.blind = true;
    on_init = count_game;
    start(NULL);
    assert_true(title_updates > 0 && games == 0);
    hosted_tap(TS_START);
    hosted_run(10);
    assert_true(games == 1 && menu_updates == 0);
    hosted_tap(TS_START);
    assert_int_equal(ts_scene_depth(), 1);
    hosted_tap(TS_START);
    hosted_run(2);
    assert_int_equal(ts_scene_depth(), 0);

    hosted_tap(TS_SELECT);
    title_updates = 0;
    hosted_tap(TS_B);
    hosted_run(10);
    assert_true(title_updates > 0 && games == 1 && ts_scene_depth() == 0);
}

TEST(a_demo_skips_the_title) {
    hosted.blind = hosted.demo = true;
    on_init = count_game;
    start(NULL);
    assert_true(title_updates == 0 && games == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_take_the_place_of_the_engines),
        cmocka_unit_test(a_demo_skips_the_title),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
