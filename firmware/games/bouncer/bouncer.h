// Bouncer: paddles keep a pearl in play until it has broken every brick of a sunken temple.
#ifndef BOUNCER_H
#define BOUNCER_H

#include "assets.h"

enum { WIDTH = 640, HEIGHT = 480 };
enum { FIELD_LEFT = 80, FIELD_RIGHT = 560, FIELD_TOP = 48, PADDLE_Y = 444 };
enum { LEVELS = 6 };
enum { SEA, TEMPLE };                                             // layers
enum { SEA_LIFE, EFFECTS, GIFTS, FUSES, BOLTS, PADDLES, PEARLS }; // groups of objects

// In the order of the frames of sprite_gift.
typedef enum { WIDE, MULTI, LASER, SLOW, CATCH, FIRE, LIFE, NO_GIFT } gift;

// Each object's own memory.
typedef struct {
    uint8_t who;    // whose paddle it is; who scores for what a pearl, bolt or fuse breaks
    uint8_t gift;   // what a gift is; what a paddle has been given
    uint8_t flames; // the returns that a pearl has until its fire goes out
    uint8_t count;  // a pearl's bounces since it did anything; a paddle's reload; a fuse's step
    int8_t offset;  // of a held pearl from the middle of its paddle
    int16_t held;   // updates until a held pearl is let go
} object_data;

static inline object_data *data_of(const ts_object *object) {
    return object->data;
}

// ---- team.c: scores, lives and the status bar

enum { FIRST_LIVES = 3, MOST_LIVES = 6 };

typedef struct {
    uint32_t scores[2];
    int size;  // 1 or 2
    int lives; // shared, counting the one in play
} team_state;

extern team_state team;

void team_reset(void);
void team_score(int who, int points);
void team_begin_status(void);
void team_show_status(void);

// ---- level.c

extern int level; // from 0

void level_go(int number);
bool level_in_play(void);

// ---- sea.c

void sea_begin(int depth);
void sea_update(void);

// ---- bricks.c

void bricks_begin(void);
int bricks_left(void);
bool brick_strike(int who, int column, int row); // a cell of the map; true if it can be broken
void brick_explode(int who, int column, int row);
ts_point brick_lowest(int near_x); // the middle of a brick that is worth aiming at

// ---- paddle.c

extern ts_object *paddles[2];

void paddle_spawn(int who);
void paddle_give(int who, gift what);

// ---- pearl.c

enum { PEARL_RADIUS = 6, WIDEST_TURN = 44 };

extern ts_fixed pearl_speed;

ts_object *pearl_serve(int who);
void pearls_give(gift what);

// ---- gifts.c

ts_object *gift_drop(ts_point at, gift what);
void gift_maybe_drop(ts_point at);

// ---- effects.c

void effect_shatter(ts_point at, int gem);
void effect_burst(ts_point at);
ts_voice sound_at(const ts_sound *sound, int x, ts_fixed pitch);

// ---- bot.c

unsigned bot_buttons(int who);

#endif
