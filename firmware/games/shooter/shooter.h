// Shooter: one or two ships fly to the right, through waves of enemies, to each sector's boss.
#ifndef SHOOTER_H
#define SHOOTER_H

#include "assets.h"

enum { WIDTH = 640, HEIGHT = 480, SKY_TOP = 32 }; // the status bar is above the sky
enum { WORLDS = 3, SECTORS = 2 * WORLDS };        // each world comes by day, and again by night
enum { POOL_SIZE = 128 };
enum { WRECKS, CAPSULES, ENEMIES, SHOTS, SHIPS, DEBRIS, BULLETS }; // groups; enemies fire bullets

enum { FRAME_SHOT = 2, FRAME_FLAME = 4 }; // of sprite_plasma, two of each

// Each object's own memory.
typedef union {
    struct {
        int16_t health;  // 0 for one that cannot be hurt
        uint8_t flash;   // updates for which it is drawn white
        uint8_t variant; // which coil or gear it is, or which way it loops
    } enemy;
    struct {
        uint8_t who; // of a shot too
        uint8_t reload;
    } ship;
} object_data;

static inline object_data *data_of(const ts_object *object) {
    return object->data;
}

static inline void send(ts_object *object, int angle, ts_fixed speed) {
    object->vx = ts_mul(ts_cos(angle), speed);
    object->vy = ts_mul(ts_sin(angle), speed);
}

// Sets its velocity so that it gets there in this update.
static inline void head_for(ts_object *object, ts_point place) {
    object->vx = TS_FIXED(place.x) - object->x;
    object->vy = TS_FIXED(place.y) - object->y;
}

static inline int launch_height(int who) {
    return 200 + 96 * who;
}

// ---- sector.c

extern int sector; // from 0

void sector_go(int number);
void sector_win(void);

// ---- scenery.c

enum { CRUISE = 4, WARP = 24 }; // speeds

void scenery_begin(const ts_map *picture);
void scenery_update(int speed);

// ---- pilots.c: each player's score and stock, and the status bar

enum { FIRST_LIVES = 3, FIRST_BOMBS = 2, MOST_BOMBS = 4, MOST_POWER = 3 };

typedef struct {
    ts_object *ship; // null while there is none
    uint32_t score;
    int lives; // counting the ship that is flying
    int bombs, power;
    int wait; // updates until the next ship
} pilot;

extern pilot pilots[2];
extern int pilot_count;

void pilots_reset(void);
void pilots_begin(void);
void pilots_update(void);
void pilot_score(int who, int points);
void pilot_lose_ship(int who);

// ---- ship.c

ts_object *ship_launch(int who);
void capsule_drop(ts_point at);

// ---- carriers.c

void carriers_begin(void);

// ---- enemies.c

typedef struct {
    ts_kind kind; // first, so that an object's kind leads back to its breed
    int health, points, fragments;
    void (*die)(ts_object *self); // or null
} breed;

extern const breed dart, weaver, raider, spinner, diver, boulder, gunship;

void enemies_begin(void);
ts_object *enemy_spawn(const breed *type, int x, int y);
void enemy_take_shot(ts_object *self, ts_object *shot);
void enemy_damage(ts_object *self, int who, int damage);
unsigned enemy_flash(ts_object *self); // the style that draws it white after a hit, or 0
const ts_object *enemy_prey(void);     // one of the ships, or null
int enemy_aim(ts_point from);          // the angle to a ship
void enemy_fire(ts_point from, int angle);
void enemies_clear_bullets(void);

// ---- waves.c

void waves_begin(void);
bool waves_update(void); // false once the sector's last enemy has come

// ---- boss.c, and a file for each boss

typedef struct {
    breed breed;
    const char *name;
    void (*draw_body)(ts_point at, unsigned flash); // of its wreck too
} boss_design;

extern const boss_design crab, serpent, furnace;

const boss_design *boss_of_sector(void);
void boss_load(void);
bool boss_spawn(void); // false if the pool is full
void boss_draw(ts_object *self);
void boss_wreck(ts_object *self);
int furnace_aim(void); // the height of its next beam, once it has shown that; or 0

// ---- debris.c

void debris_explode(ts_point at, int fragments);
void debris_spark(ts_point at);
void debris_rumble(int x);
ts_voice sound_at(const ts_sound *sound, int x, int volume);

// ---- bot.c

unsigned bot_buttons(int who);

#endif
