// What all objects share. An *actor* is the game's own part of an object. Every object's position
// is the middle of the ground that it stands on.
#ifndef ADVENTURE_ACTOR_H
#define ADVENTURE_ACTOR_H

#include "assets.h"

enum { FLOOR, PROPS, PICKUPS, FOES, HERO, SHOTS, EFFECTS, STATUS }; // groups

typedef struct {
    struct spot *spot; // the marker that it came from, if any
    ts_point heading;  // a step of one cell, or the like
    int16_t frame, state, timer;
    int16_t health, reeling; // foes: it cannot be hurt again until `reeling` has counted down
    int16_t dazed;           // foes: updates for which the handbell holds it still
    bool guarded;            // foes: blows glance off it for now
    int16_t height;          // above the ground, in pixels
} actor;

static inline actor *actor_of(const ts_object *object) {
    return object->data;
}

static inline ts_point point_add(ts_point a, ts_point b, int times) {
    return (ts_point){a.x + b.x * times, a.y + b.y * times};
}

static inline bool point_is(ts_point a, ts_point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool point_in(ts_point point, ts_box box) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

// The larger of the distances across and down.
static inline int point_distance(ts_point a, ts_point b) {
    return ts_max(ts_abs(a.x - b.x), ts_abs(a.y - b.y));
}

// Whichever of the four steps leads most nearly from one to the other.
static inline ts_point point_towards(ts_point from, ts_point to) {
    ts_point way = point_add(to, from, -1);
    return ts_abs(way.x) > ts_abs(way.y) ? (ts_point){ts_sign(way.x), 0}
                                         : (ts_point){0, ts_sign(way.y)};
}

static inline ts_point cell_at(ts_point pixel) {
    return (ts_point){pixel.x >> 4, pixel.y >> 4};
}

static inline ts_point cell_middle(ts_point cell) {
    return (ts_point){cell.x * TS_CELL_SIZE + 8, cell.y * TS_CELL_SIZE + 8};
}

static inline bool cell_is_solid(ts_point cell) {
    return ts_map_solid(cell.x, cell.y);
}

static inline void actor_place(ts_object *object, ts_point at) {
    object->x = TS_FIXED(at.x);
    object->y = TS_FIXED(at.y);
}

static inline void actor_go(ts_object *object, ts_point step, ts_fixed speed) {
    object->vx = step.x * speed;
    object->vy = step.y * speed;
}

static inline void actor_stop(ts_object *object) {
    object->vx = object->vy = 0;
}

static inline void actor_go_at(ts_object *object, int angle, ts_fixed speed) {
    object->vx = ts_mul(ts_cos(angle), speed);
    object->vy = ts_mul(ts_sin(angle), speed);
}

static inline int actor_angle_to(const ts_object *object, ts_point to) {
    return ts_angle(to.x - ts_whole(object->x), to.y - ts_whole(object->y));
}

static inline void actor_enter(ts_object *object, int state, int updates) {
    actor_of(object)->state = (int16_t)state;
    actor_of(object)->timer = (int16_t)updates;
}

// Counts the timer down, and is true once it has run out.
static inline bool actor_time_is_up(ts_object *object) {
    actor *self = actor_of(object);
    self->timer -= self->timer > 0;
    return self->timer == 0;
}

// The sheets of people have a pose for each of down, up and right. Left is right, flipped.
static inline int pose_of(ts_point facing) {
    return facing.x ? 2 : facing.y < 0;
}

static inline unsigned flip_of(ts_point facing) {
    return facing.x < 0 ? TS_FLIP_H : 0;
}

#endif
