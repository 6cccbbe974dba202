// Pushed scenes.
#include "tests/ui/stand.h"

static const ts_theme theme = {.frame = &sprite_panel};

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true, .theme = &theme};

TS_OBJECT_POOL(10, int);
TS_MAP_CHANGES(200);

enum { WORLD_UPDATES = 90, FADED_IN = 10 };

// ---- A world whose picture depends only on its count of updates

static int world_updates;
static bool interrupts, world_ran;
static int deepest, pushes;

static void push_a_meddler(void);
static void (*interrupt)(void) = push_a_meddler;

static void init_world(void) {
    static const ts_kind robot = {.sheet = &sprite_robot, .solid = true, .gravity = TS_ONE / 8};
    world_updates = 0;
    ts_map_show(0, &map_glade);
    for (int i = 0; i < 6; i++) {
        ts_object_spawn(&robot, 40 * i, 10 * i)->vx = TS_ONE / 2;
    }
    ts_color_set(ts_sheet_palette(&sprite_robot), 1, 0xF0F);
    ts_raster_begin(2);
    ts_raster_color(0, 0, 0, 0x135);
    ts_raster_color(60, 0, 0, 0x531);
    ts_tint(TS_TILES, 2, 0, -2);
}

static void update_world(void) {
    int now = world_updates++;
    TS_ASSERT(ts_updates() == (uint32_t)now);
    world_ran = true;
    ts_cell_set(1, now % 20, 3, ts_tile(&tiles_default, now % 7));
    ts_camera_move(ts_camera_x() + 1, 0);
    ts_label(8, 8, 0, "%d", now);
    if (now % 30 == 12) {
        ts_fade(now / 30 - 3, 20);
        ts_flash(0x444, 9);
        ts_shake(4, 12);
    }
    if (interrupts && now > FADED_IN && roll(4) == 0) {
        interrupt();
    }
}

static const ts_scene world = {init_world, update_world, true, NULL};

// ---- A scene that changes all that it may

static void init_meddler(void) {
    TS_ASSERT(ts_updates() == 0);
    deepest = ts_max(deepest, ts_scene_depth());
    pushes++;
    ts_font_use(&font_small);
    ts_color_set(ts_palette_new(ts_sheet_palette(&sprite_coin)), 1, 0x123);
}

static void update_meddler(void) {
    ts_camera_move(roll(600), roll(100));
    ts_layer_scroll(roll(2), roll(50), roll(50));
    ts_layer_enable(roll(2), roll(2));
    ts_color_set(roll(2) ? roll(3) : ts_sheet_palette(&sprite_robot), roll(4), roll(0x1000));
    ts_tint(TS_TILES | TS_SPRITES, roll(9), roll(9), -roll(9));
    ts_fade(roll(9), roll(3));
    ts_shift(roll(9), 0);
    ts_panel((ts_box){10, 10, (int16_t)(20 + roll(200)), 60});
    ts_paragraph(20, 20, 100, 0, "The number %d", roll(100000));
    int choice = roll(4);
    if (choice == 0 || (choice == 1 && ts_scene_depth() > 1)) {
        ts_scene_pop();
    }
    if (choice == 1 && ts_scene_depth() > 1) {
        ts_scene_pop();
    } else if (choice != 1 && roll(3) == 0 && ts_scene_depth() < 3) {
        push_a_meddler();
    }
}

static void push_a_meddler(void) {
    static const ts_scene meddler = {.init = init_meddler, .update = update_meddler};
    ts_scene_push(&meddler);
}

static void play_world(uint32_t *pictures) {
    world_updates = 0;
    ts_scene_go(&world);
    while (world_updates < WORLD_UPDATES) {
        world_ran = false;
        hosted_run(1);
        if (world_ran && world_updates > FADED_IN) {
            pictures[world_updates - 1] = picture_hash();
        }
    }
}

TEST(the_world_goes_on_as_if_nothing_had_been_pushed) {
    uint32_t undisturbed[WORLD_UPDATES + 1] = {0};
    uint32_t disturbed[WORLD_UPDATES + 1] = {0};
    start(NULL);
    play_world(undisturbed);
    interrupts = true;
    play_world(disturbed);
    assert_memory_equal(disturbed, undisturbed, sizeof disturbed);
    assert_int_equal(deepest, 3);
    assert_true(pushes > 20);
    assert_int_equal(hosted_dropped(), 0);
}

// ---- Visits

static const ts_kind coin = {.sheet = &sprite_coin, .gravity = TS_ONE};
static uint32_t shop_picture;

static void init_shop(void) {
    TS_ASSERT(ts_map_width() == 0 && ts_object_count(~0U) == 0 && ts_camera_x() == 0);
    ts_map_show(0, &map_glade);
    ts_camera_move(200, 30);
    ts_cell_fill(0, 14, 4, 3, 3, ts_block(TS_RED) | TS_SOLID);
    ts_text(1, 14, 8, TS_CYAN, "Shop");
    ts_raster_begin(1);
    ts_raster_color(100, 0, 0, 0x0F0);
    for (int i = 0; i < 4; i++) { // all that the pool has left
        TS_ASSERT(ts_object_spawn(&coin, 220 + 20 * i, 0));
    }
}

static void update_shop(void) {
    if (ts_updates() == FADED_IN + 1) {
        TS_ASSERT(ts_object_first(0)->age == FADED_IN + 1);
        TS_ASSERT(shop_picture == 0 || shop_picture == picture_hash());
        shop_picture = picture_hash();
        push_a_meddler();
    } else if (ts_updates() > FADED_IN + 1) {
        ts_scene_pop();
    }
}

static const ts_scene shop = {init_shop, update_shop, true, NULL};

// It lets the world fade in, and show some pictures, before the next.
static void visit_the_shop(void) {
    static int last;
    if (world_updates > last + 2 * FADED_IN) {
        last = world_updates;
        ts_scene_visit(&shop);
    }
}

TEST(a_visit_has_its_own_map_and_objects_and_the_world_goes_on_after_it) {
    uint32_t undisturbed[WORLD_UPDATES + 1] = {0};
    uint32_t disturbed[WORLD_UPDATES + 1] = {0};
    start(NULL);
    play_world(undisturbed);
    interrupts = true;
    interrupt = visit_the_shop;
    play_world(disturbed);
    int fading = 0;
    int visits = 0;
    for (int i = 0; i < WORLD_UPDATES; i++) {
        visits += fading == 0 && disturbed[i] != undisturbed[i];
        fading = disturbed[i] != undisturbed[i] ? fading + 1 : 0;
        assert_true(fading < FADED_IN);
    }
    assert_true(visits >= 3 && shop_picture != 0);
    assert_int_equal(hosted_dropped(), 0);
}

static const ts_kind raft = {.init = ts_object_carry, .box = {0, 0, 200, 8}};
static const ts_kind rider = {.box = {0, 0, 8, 8}, .solid = true, .gravity = TS_ONE};

TEST(a_visit_may_kill_the_worlds_objects_and_leaves_its_platforms_alone) {
    hosted.blind = true;
    start(NULL);
    ts_object *platform = ts_object_spawn(&raft, 0, 100);
    ts_object *passenger = ts_object_spawn(&rider, 50, 92);
    ts_object *foe = ts_object_spawn(&rider, 90, 92);
    platform->vx = TS_ONE;
    ts_scene_visit(&(const ts_scene){.doubled = true});
    hosted_run(20);
    ts_object_kill(foe);
    assert_int_equal(ts_object_count(~0U), 0);
    ts_object_spawn(&raft, 0, 150);
    ts_object *faller = ts_object_spawn(&rider, 50, 50);
    hosted_run(20);
    assert_int_equal(faller->y, TS_FIXED(142));
    ts_scene_pop();
    hosted_run(30);
    assert_int_equal(ts_object_count(~0U), 2);
    assert_ptr_equal(ts_object_riding(passenger), platform);
    assert_true(platform->x > 0 && passenger->x - platform->x == TS_FIXED(50));
}

// ---- The rest

static const ts_scene empty = {0};

// Labels that no other update shows, more than VRAM holds, and none of them on the screen for long.
static void churn(void) {
    if (ts_updates() < 40) {
        ts_label(0, 100, 0, "%020d", roll(1000000));
    }
}

static void draw_robot(void) {
    ts_sprite_draw(&sprite_robot, 0, 50, 50, 0);
    ts_label(50, 70, 0, "still here");
}

TEST(the_picture_beneath_stays_whatever_is_drawn_over_it) {
    static const ts_scene churning = {.update = churn};
    start(draw_robot);
    uint32_t before = picture_hash();
    ts_scene_push(&churning);
    hosted_run(45);
    assert_int_equal(ts_scene_depth(), 1);
    assert_int_equal(picture_hash(), before);
}

static int answer = -1;

static void answered(int chosen) {
    TS_ASSERT(ts_scene_depth() == 0);
    answer = chosen;
}

static void ask(void) {
    ts_ask("Which?", "One\nTwo\nThree\n", answered);
}

static void init_saying(void) {
    ts_say("Hello", ask);
}

TEST(dialogue_may_start_in_init_and_lead_to_more) {
    hosted.blind = true;
    on_init = init_saying;
    start(NULL);
    assert_int_equal(ts_scene_depth(), 1);
    hosted_tap(TS_A);
    hosted_run(10);
    hosted_tap(TS_DOWN);
    hosted_tap(TS_A);
    assert_int_equal(answer, 1);
    ask();
    hosted_run(10);
    hosted_tap(TS_B);
    assert_int_equal(answer, 2);
}

TEST(a_change_of_scene_ends_the_pushed_ones) {
    hosted.blind = true;
    start(NULL);
    ts_scene_push(&empty);
    hosted_run(2);
    ts_scene_go(&world);
    ts_scene_pop();
    hosted_run(20);
    assert_int_equal(ts_scene_depth(), 0);
    assert_true(world_updates > 0);
    ts_scene_push(&empty);
    hosted_run(2);
    assert_int_equal(ts_scene_depth(), 1);
}

static void push_again(void) {
    static const ts_scene again = {.update = push_again};
    ts_scene_push(&again);
}

static void push_a_map(void) {
    static const ts_scene with_map = {.init = init_world};
    ts_scene_push(&with_map);
}

static void expect_stop(void (*mistake)(void), const char *text) {
    hosted.blind = true;
    start(NULL);
    on_update = mistake;
    hosted_expect_stop(text);
}

TEST(too_many_pushes_are_refused) {
    expect_stop(push_again, "3 scenes are pushed already");
}

TEST(too_many_pops_are_refused) {
    expect_stop(ts_scene_pop, "no pushed scene to pop");
}

TEST(what_popping_could_not_undo_is_refused) {
    expect_stop(push_a_map, "a pushed scene cannot show a map");
}

static void visit_again(void) {
    static const ts_scene again = {.update = visit_again, .doubled = true};
    ts_scene_visit(&again);
}

TEST(a_visit_within_a_visit_is_refused) {
    expect_stop(visit_again, "during another visit");
}

static void visit_from_a_full_layer(void) {
    ts_cell_fill(1, 0, 0, 20, 11, ts_block(TS_RED));
    visit_again();
}

TEST(a_visit_that_could_not_keep_the_cells_is_refused) {
    expect_stop(visit_from_a_full_layer, "make room for them with TS_MAP_CHANGES");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_goes_on_as_if_nothing_had_been_pushed),
        cmocka_unit_test(the_picture_beneath_stays_whatever_is_drawn_over_it),
        cmocka_unit_test(dialogue_may_start_in_init_and_lead_to_more),
        cmocka_unit_test(a_change_of_scene_ends_the_pushed_ones),
        cmocka_unit_test(a_visit_has_its_own_map_and_objects_and_the_world_goes_on_after_it),
        cmocka_unit_test(a_visit_may_kill_the_worlds_objects_and_leaves_its_platforms_alone),
        cmocka_unit_test(a_visit_within_a_visit_is_refused),
        cmocka_unit_test(a_visit_that_could_not_keep_the_cells_is_refused),
        cmocka_unit_test(too_many_pushes_are_refused),
        cmocka_unit_test(too_many_pops_are_refused),
        cmocka_unit_test(what_popping_could_not_undo_is_refused),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
