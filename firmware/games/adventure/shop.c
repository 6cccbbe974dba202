#include "shop.h"

#include "status.h"
#include "story.h"

enum { ROW_HEIGHT = 18 };

static ts_menu menu;
static int wares[TABLE_ITEMS_COUNT];
static ts_dialogue description; // of the chosen ware, or else what Odo said last
static int described;           // an index of `wares`

static bool is_sold_out(int item) {
    return quest.items[item] >= table_items[item].most;
}

static void draw_ware(int index, ts_box cell) {
    const table_items_row *ware = &table_items[wares[index]];
    unsigned ink = is_sold_out(wares[index]) ? TS_GREY : TS_WHITE;
    status_icon(ware->icon, cell.x + 8, cell.y + ROW_HEIGHT / 2);
    ts_label(cell.x + 22, cell.y + 5, TS_SMALL | ink, "%s", ware->name);
    ts_label(cell.x + cell.width - 4, cell.y + 5,
             TS_SMALL | TS_ALIGN_RIGHT | (ware->price > quest.coins ? TS_RED : TS_YELLOW), "%d",
             ware->price);
}

static int buy(int item) {
    if (is_sold_out(item)) {
        return QUEST_SHOP_ENOUGH;
    }
    if (quest.coins < table_items[item].price) {
        return QUEST_SHOP_POOR;
    }
    quest_add_coins(-table_items[item].price);
    quest_give(item);
    ts_sound_play(&sound_powerup);
    return QUEST_SHOP_THANKS;
}

static void update(void) {
    int picked = ts_menu_update(&menu);
    if (picked >= 0) {
        ts_dialogue_start(&description, text_quest[buy(wares[picked])]);
    } else if (described != menu.chosen) {
        described = menu.chosen;
        ts_dialogue_start(&description, story_about(wares[described]));
    }
    // After a sale this changes an update before the wares do, which shares out the rendering.
    ts_panel((ts_box){48, 22, 224, 26});
    ts_label(160, 31, TS_SMALL | TS_CENTER, "You have %d coins", quest.coins);
    ts_dialogue_update(&description);
    if (picked == TS_MENU_CANCELLED) {
        ts_scene_pop();
    }
}

static void init(void) {
    menu = (ts_menu){.box = {48, 50, 224, 0}, .row_height = ROW_HEIGHT, .draw = draw_ware};
    description = (ts_dialogue){.box = {48, 140, 224, 52}, .waits = true};
    described = -1;
    for (int item = 0; item < TABLE_ITEMS_COUNT; item++) {
        if (table_items[item].price > 0) {
            wares[menu.count++] = item;
        }
    }
}

void shop_open(void) {
    static const ts_scene scene = {.init = init, .update = update};
    ts_scene_push(&scene);
}
