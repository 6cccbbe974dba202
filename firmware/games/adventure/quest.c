#include "quest.h"

#include "names.h"

enum { FIRST_HEARTS = 4, MOST_COINS = 999, PURSE_COINS = 30, DEED_SCORE = 100 };

_Static_assert(TABLE_ITEMS_COUNT <= (int)QUEST_ITEMS, "a save has no room for so many items");
_Static_assert(TABLE_FISH_COUNT <= (int)QUEST_FISH, "a save has no room for so many fish");

static const char *const SLOTS[QUEST_FILES] = {"journey 1", "journey 2", "journey 3"};

static const name_list ITEM_IDS = NAME_LIST(table_items, .id, TABLE_ITEMS_COUNT);

quest_record quest;
static int current_file;

void quest_prepare(void) {
    names_prepare(&ITEM_IDS);
}

void quest_begin(int file) {
    ts_place bed = ts_place_named(&map_houses, "bed");
    ts_place home = ts_place_named(&map_island, "home");
    current_file = file;
    quest = (quest_record){
        .x = bed.x + 8, .y = bed.y + 8, .door_x = home.x, .door_y = home.y}; // on map 0
    quest_heal_fully();
}

bool quest_load(int file) {
    current_file = file;
    return ts_slot_read(SLOTS[file], &quest, sizeof quest);
}

bool quest_save(void) {
    return ts_slot_write(SLOTS[current_file], &quest, sizeof quest);
}

void quest_erase(int file) {
    ts_slot_erase(SLOTS[file]);
}

int quest_item_named(const char *id) {
    int item = *id ? names_find(&ITEM_IDS, id, 0) : NO_ITEM;
    if (*id && item < 0) {
        ts_stop("items.csv has no \"%s\"", id);
    }
    return item;
}

static void count_deed(void) {
    ts_score_submit(0, ++quest.deeds * DEED_SCORE);
}

bool quest_is_tool(int item) {
    return item >= ITEMS_LANTERN && item <= ITEMS_HANDBELL;
}

void quest_give(int item) {
    int hearts = quest_hearts();
    quest.items[item] = ts_min(quest.items[item] + 1, table_items[item].most);
    if (item == ITEMS_PURSE) {
        quest_add_coins(PURSE_COINS);
    } else if (quest_is_tool(item)) {
        quest.tool = item;
    } else if (quest_hearts() > hearts) {
        quest_heal_fully();
    }
    if (table_items[item].price == 0) {
        count_deed();
    }
}

void quest_add_coins(int coins) {
    quest.coins = ts_clamp(quest.coins + coins, 0, MOST_COINS);
}

int quest_hearts(void) {
    int hearts = FIRST_HEARTS;
    for (int item = ITEMS_HEART; item <= ITEMS_FISH_HEART; item++) {
        hearts += quest.items[item];
    }
    return hearts;
}

void quest_heal(int half_hearts) {
    quest.health = ts_clamp(quest.health + half_hearts, 0, 2 * quest_hearts());
}

void quest_heal_fully(void) {
    quest_heal(2 * quest_hearts());
}

bool quest_is_done(int marker) {
    return quest.done[quest.map][marker / 8] >> marker % 8 & 1;
}

void quest_do(int marker) {
    quest.done[quest.map][marker / 8] |= 1 << marker % 8;
    count_deed();
}
