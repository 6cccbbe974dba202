// All that the player has achieved, which is also what a save file holds.
#ifndef ADVENTURE_QUEST_H
#define ADVENTURE_QUEST_H

#include "assets.h"

enum { QUEST_FILES = 3, QUEST_MAPS = 5, QUEST_MARKERS = 256, QUEST_ITEMS = 48, QUEST_FISH = 8 };
enum { NO_ITEM = -1 };

// Old saves stay good if new maps and new rows of the tables go at the end.
typedef struct {
    uint32_t updates; // of play
    uint16_t coins, deeds;
    int16_t x, y;           // where play resumes, and where the hero wakes after fainting
    int16_t door_x, door_y; // where she last left the island for somewhere indoors
    uint8_t map;
    uint8_t health;              // in half hearts
    uint8_t tool;                // the item that B uses, or 0
    uint8_t items[QUEST_ITEMS];  // how many of each; some are facts of the story, with no name
    uint8_t longest[QUEST_FISH]; // of each row of fish.csv that has been caught, in centimetres
    uint16_t creel;              // what Mackerel will pay for the fish that she has not yet sold
    uint8_t done[QUEST_MAPS][QUEST_MARKERS / 8]; // a bit for each marker, by its id in Tiled
} quest_record;

extern quest_record quest;

void quest_prepare(void);   // before any of the others
void quest_begin(int file); // a new journey, which will be saved in that file
bool quest_load(int file);
bool quest_save(void);
void quest_erase(int file);

int quest_item_named(const char *id); // a row of items.csv, or NO_ITEM for ""
bool quest_is_tool(int item);         // that B can use
void quest_give(int item);
void quest_add_coins(int coins);
int quest_hearts(void); // when full
void quest_heal(int half_hearts);
void quest_heal_fully(void);

// A *deed* is something that stays done, such as an opened chest. The marker is of quest.map.
bool quest_is_done(int marker);
void quest_do(int marker);

#endif
