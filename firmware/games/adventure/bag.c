#include "bag.h"

#include "hero.h"
#include "journal.h"
#include "stage.h"
#include "status.h"
#include "story.h"

enum {
    POCKETS = ITEMS_CLAPPER + 1,
    POCKETS_A_ROW = 6
}; // the first rows of items.csv have one each

static const ts_box CHART = {184, 24, 120, 96};
static const ts_box WORDS = {16, 124, 288, 80};

static ts_menu menu;
static const char *goal, *about;

// ---- The short menu

static void options_update(void) {
    enum { RESUME, JOURNAL, SAVE, TITLE, EXIT };
    int picked = ts_menu_update(&menu);
    if (picked == TITLE) {
        ts_game_title();
    } else if (picked == EXIT) {
        ts_game_exit();
    } else if (picked == JOURNAL) {
        ts_scene_pop();
        journal_open();
    } else if (picked == SAVE) {
        story_save();
    } else if (picked != TS_MENU_OPEN || ts_pad_pressed(0, TS_SELECT)) {
        ts_scene_pop();
    }
}

static void options_init(void) {
    static const char *const ITEMS[] = {"Resume", "Journal", "Save", "Title", "Exit"};
    menu = (ts_menu){.box = {120, 72, 80, 0}, .items = ITEMS, .count = TS_COUNT(ITEMS)};
}

// ---- The bag

static void draw_pocket(int item, ts_box cell) {
    int x = cell.x + cell.width / 2;
    int y = cell.y + cell.height / 2;
    if (quest.items[item] > 0) {
        status_icon(table_items[item].icon, x, y);
    }
    if (quest.items[item] > 1) {
        ts_label(x + 6, y + 1, TS_SMALL, "%d", quest.items[item]);
    } else if (quest.tool && item == quest.tool) {
        ts_label(x + 6, y + 1, TS_SMALL | TS_YELLOW, "B");
    }
}

// The chart has a pixel for each cell of the island.
static void draw_chart(void) {
    ts_point corner = {CHART.x + 12, CHART.y + 12};
    ts_panel(CHART);
    ts_sprite_draw(&sprite_chart, 0, corner.x, corner.y, TS_ON_SCREEN | TS_ON_TOP);
    ts_point at = point_add(corner, cell_at(stage_island_position()), 1);
    ts_bar(at.x - 2, at.y - 2, 5, 5, TS_BLACK);
    ts_bar(at.x - 1, at.y - 1, 3, 3, ts_updates() & 16 ? TS_YELLOW : TS_RED);
}

static void describe_choice(void) {
    about = quest.items[menu.chosen] ? story_about(menu.chosen) : "{grey}An empty pocket.";
}

static void bag_update(void) {
    int before = menu.chosen;
    int picked = ts_menu_update(&menu);
    if (menu.chosen != before) {
        describe_choice();
    }
    draw_chart();
    ts_panel(WORDS);
    ts_paragraph(WORDS.x + 8, WORDS.y + 8, WORDS.width - 16, 0, "%s", about);
    ts_paragraph(WORDS.x + 8, WORDS.y + 48, WORDS.width - 16, TS_CYAN, "%s", goal);

    bool is_tool = quest_is_tool(picked) && quest.items[picked];
    if (is_tool) {
        quest.tool = picked;
    }
    if (is_tool || picked == TS_MENU_CANCELLED || ts_pad_pressed(0, TS_START)) {
        ts_scene_pop();
    }
}

static void bag_init(void) {
    menu = (ts_menu){.box = {16, 24, 164, 96},
                     .count = POCKETS,
                     .columns = POCKETS_A_ROW,
                     .row_height = 26,
                     .draw = draw_pocket,
                     .chosen = quest.tool};
    goal = story_advice("goal");
    describe_choice();
}

static void open_if_free(const ts_scene *scene) {
    if (ts_scene_depth() == 0 && hero_is_free() && !story_is_talking()) {
        ts_scene_push(scene);
    }
}

void bag_open(void) {
    static const ts_scene scene = {.init = bag_init, .update = bag_update};
    open_if_free(&scene);
}

void options_open(void) {
    static const ts_scene scene = {.init = options_init, .update = options_update};
    open_if_free(&scene);
}
