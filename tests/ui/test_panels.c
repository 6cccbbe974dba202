// Panels, and the menus on them.
#include "tests/ui/stand.h"

static const ts_theme theme = {.frame = &sprite_patchwork};

const ts_game ts_this_game = {.init = init, .update = update, .theme = &theme};

TS_OBJECT_POOL(4, int);

enum { FRAME_WIDTH = 5, FRAME_HEIGHT = 7 };

static ts_box box;

static void draw_panel(void) {
    ts_panel(box);
}

// Where in the picture of nine frames a pixel of a panel comes from.
static int source_of(int at, int length, int frame) {
    return at < frame ? at : at >= length - frame ? at - length + 3 * frame : frame + at % frame;
}

static int panel_color(int x, int y) {
    if (x < box.x || y < box.y || x >= box.x + box.width || y >= box.y + box.height) {
        return -1;
    }
    x = source_of(x - box.x, box.width, FRAME_WIDTH);
    y = source_of(y - box.y, box.height, FRAME_HEIGHT);
    return x + y < 3 || x == 14 ? -1 : 0x111 * (1 + (x * 3 + y * 5) % 11) & 0xFF7;
}

TEST(a_panel_of_any_size_repeats_its_frames) {
    hosted.untorn = true;
    on_update = draw_panel;
    hosted_power_on();
    hosted_run(1);
    for (int round = 0; round < 24; round++) {
        box = (ts_box){(int16_t)(roll(400) - 100), (int16_t)(roll(300) - 100),
                       (int16_t)(FRAME_WIDTH * (2 + roll(round % 2 ? 120 : 20))),
                       (int16_t)(2 * FRAME_HEIGHT + roll(round % 3 ? 400 : 20))};
        hosted_run(1);
        hosted_expect(panel_color);
    }
    assert_int_equal(hosted_dropped(), 0);
}

static void init_under_panel(void) {
    static const ts_kind robot = {.sheet = &sprite_robot};
    ts_cell_fill(1, 7, 7, 2, 2, ts_block(TS_RED) | TS_OVER);
    ts_object_spawn(&robot, 150, 150);
}

TEST(a_panel_covers_objects_and_over_cells) {
    on_init = init_under_panel;
    box = (ts_box){100, 100, 100, 100};
    start(draw_panel);
    hosted_expect(panel_color);
}

static ts_menu menu;
static int picked, first_drawn, last_drawn;

static void note_item(int item, ts_box cell) {
    first_drawn = ts_min(first_drawn, item);
    last_drawn = item;
    TS_ASSERT(cell.y >= menu.box.y && cell.y + cell.height <= menu.box.y + menu.box.height);
}

static void run_menu(void) {
    first_drawn = INT32_MAX;
    int result = ts_menu_update(&menu);
    picked = result != TS_MENU_OPEN ? result : picked;
}

TEST(a_grid_comes_round_at_its_edges_and_scrolls_to_its_cursor) {
    static const struct {
        unsigned button;
        int chosen, first, last;
    } steps[] = {{TS_LEFT, 2, 0, 5},   {TS_DOWN, 5, 0, 5}, {TS_DOWN, 8, 3, 8}, {TS_DOWN, 10, 6, 10},
                 {TS_RIGHT, 9, 6, 10}, {TS_UP, 6, 6, 10},  {TS_UP, 3, 3, 8},   {TS_UP, 0, 0, 5},
                 {TS_UP, 9, 6, 10},    {TS_DOWN, 0, 0, 5}, {TS_RIGHT, 1, 0, 5}};
    hosted.blind = true;
    menu =
        (ts_menu){{0, 0, 200, 72}, .count = 11, .columns = 3, .row_height = 20, .draw = note_item};
    start(run_menu);
    for (int i = 0; i < TS_COUNT(steps); i++) {
        hosted_tap(steps[i].button);
        assert_int_equal(menu.chosen, steps[i].chosen);
        assert_int_equal(first_drawn, steps[i].first);
        assert_int_equal(last_drawn, steps[i].last);
    }
    hosted_tap(TS_A);
    assert_int_equal(picked, 1);
    hosted_tap(TS_B);
    assert_int_equal(picked, TS_MENU_CANCELLED);

    menu.count = 0;
    hosted_tap(TS_DOWN);
    hosted_tap(TS_A);
    assert_int_equal(picked, TS_MENU_CANCELLED);
}

TEST(a_sheet_without_nine_frames_is_refused) {
    static const ts_theme wrong = {.frame = &sprite_coin};
    start(draw_panel);
    ts_theme_use(&wrong);
    box = (ts_box){0, 0, 50, 50};
    hosted_expect_stop("sprite_coin has 4 of 16x16");
}

TEST(a_menu_item_that_does_not_fit_is_reported) {
    static const char *const items[] = {"A very long name\t9"};
    start(NULL);
    ts_menu_draw(&(ts_menu){.items = items, .count = 1});
    assert_null(strstr(hosted_log(), "cut short"));
    ts_menu_draw(&(ts_menu){.box = {.width = 80}, .items = items, .count = 1});
    assert_non_null(strstr(hosted_log(), "is cut short: make its box wider"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_menu_item_that_does_not_fit_is_reported),
        cmocka_unit_test(a_panel_of_any_size_repeats_its_frames),
        cmocka_unit_test(a_panel_covers_objects_and_over_cells),
        cmocka_unit_test(a_grid_comes_round_at_its_edges_and_scrolls_to_its_cursor),
        cmocka_unit_test(a_sheet_without_nine_frames_is_refused),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
