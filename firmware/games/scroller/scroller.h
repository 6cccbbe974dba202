// Scroller: a fox, and a wolf for a second player, run and jump to the star of each level.
#ifndef SCROLLER_H
#define SCROLLER_H

#include "assets.h"

enum { LEVELS = 3, HEARTS = 3, FIRST_LIVES = 4, COINS_FOR_A_LIFE = 100 };
enum { SCENERY, LAND };                          // layers
enum { RAFTS, PROPS, ENEMIES, HEROES, EFFECTS }; // groups of objects

// The column or row that holds a pixel.
static inline int cell_of(int pixel) {
    return pixel >> 4;
}

// ---- team.c: the players, and what they share

typedef struct {
    ts_object *body; // a hero on foot, falling off the screen, or in a bubble
    uint32_t score;
    int hearts;
} player;

typedef struct {
    player players[2];
    int size;   // 1 or 2
    int leader; // whom the camera stays with
    int lives;
    int coins; // towards the next life
} team_state;

extern team_state team;

void team_begin(void);
void team_score(int who, int points);
void team_take_coin(int who);

// ---- progress.c: what is saved

typedef struct {
    uint16_t cleared;            // how many levels; the next one is open too
    uint16_t best_coins[LEVELS]; // the most found in one clear
} progress_record;

extern progress_record progress;

void progress_load(void);
void progress_note_clear(int number, int coins);

// ---- atlas.c: the choice of level

extern const ts_scene atlas_scene;

// ---- level.c

typedef struct {
    int number; // from 0
    int seconds;
    int coins;
    ts_point checkpoint;
    bool won;
} level_state;

extern level_state level;

const char *level_name(int number);
void level_go(int number);
void level_win(int who);

// ---- view.c: camera and scenery

void view_begin(const ts_map *scenery);
void view_update(void);

// ---- hero.c

extern const ts_kind hero_kind;

const ts_sheet *hero_sheet(int who);
void hero_spawn(int who, ts_point at);
int hero_player(const ts_object *hero);
bool hero_on_foot(int who);
void hero_launch(ts_object *hero, ts_fixed speed);
void hero_hurt(ts_object *hero);

// ---- rescue.c: heroes who have fallen, or been left behind

void rescue_fallen(int who);
void rescue_straggler(int who);

// ---- terrain.c: the ground, and the coins, spikes and blocks among its cells

bool terrain_is(int column, int row, const char *class_name);
void terrain_take_coin(int who, int column, int row);
bool terrain_strike(int who, int column, int row); // true if the cell broke
bool terrain_falls_away(int x, int y);             // from feet at this height, by more than a slope
void terrain_draw_walker(ts_object *walker);

// ---- things.c: enemies and props, which are the map's markers

void things_begin(void);
void things_update(void);

// ---- rafts.c: moving platforms

void rafts_begin(void);

// ---- status.c: the status bar along the top

void status_begin(void);
void status_update(void);

// ---- effects.c

void effect_dust(ts_point at);
void effect_sparkle(ts_point at);
void effect_rubble(ts_point at);
void effect_coin(ts_point at);
void effect_defeat(const ts_object *enemy);

// ---- bot.c

void bot_begin(void);
void bot_rest(void); // there is no level to play
unsigned bot_buttons(int who);

// Each object's own memory.
typedef struct {
    uint8_t who;
    uint8_t footing;  // updates for which it can still jump, having left the ground
    uint8_t eager;    // updates for which a press of A still counts, before it lands
    uint8_t shielded; // updates for which nothing hurts
    bool jumping;     // rising from a jump that letting go of A cuts short
    bool pounding;
    int16_t column, row; // the cell whose coins it last took
} hero_data;

typedef struct {
    ts_point start, way; // its line
} raft_data;

typedef union {
    hero_data hero;
    raft_data raft;
    struct sleeper *sleeper;
} object_data;

#endif
