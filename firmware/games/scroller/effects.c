// Objects that are only for show.
#include "scroller.h"

enum { MOST_EFFECTS = 24 }; // leaves the rest of the pool for objects that matter

static const ts_kind glint_kind = {.sheet = &sprite_effect, .group = EFFECTS, .lifetime = 16};

static const ts_kind debris_kind = {
    .sheet = &sprite_effect,
    .group = EFFECTS,
    .gravity = TS_FIXED(0.25),
    .lifetime = 50,
};

static const ts_kind coin_kind = {
    .sheet = &sprite_coin,
    .group = EFFECTS,
    .gravity = TS_FIXED(0.3),
    .lifetime = 26,
};

static ts_object *toss(const ts_kind *kind, int animation, ts_point at, ts_fixed vx, ts_fixed vy) {
    if (ts_object_count(TS_GROUP(EFFECTS)) >= MOST_EFFECTS) {
        return NULL;
    }
    ts_object *effect = ts_object_spawn(kind, at.x, at.y);
    if (effect) {
        ts_sprite_play(&effect->sprite, animation);
        effect->vx = vx;
        effect->vy = vy;
    }
    return effect;
}

void effect_dust(ts_point at) {
    at.y -= 4;
    toss(&glint_kind, EFFECT_DUST, at, -TS_ONE, 0);
    toss(&glint_kind, EFFECT_DUST, at, TS_ONE, 0);
}

void effect_sparkle(ts_point at) {
    toss(&glint_kind, EFFECT_SPARKLE, at, 0, -TS_ONE / 2);
}

void effect_rubble(ts_point at) {
    for (int way = -1; way <= 1; way += 2) {
        toss(&debris_kind, EFFECT_RUBBLE, at, way * TS_ONE, TS_FIXED(-4));
        toss(&debris_kind, EFFECT_RUBBLE, at, way * TS_FIXED(1.5), TS_FIXED(-2));
    }
}

void effect_coin(ts_point at) {
    toss(&coin_kind, COIN_SPIN, at, 0, TS_FIXED(-4.5));
}

// The enemy drops off the screen, upside down.
void effect_defeat(const ts_object *enemy) {
    ts_point at = ts_object_position(enemy);
    effect_dust(at);
    at.y -= 14;
    ts_object *shell = toss(&debris_kind, 0, at, enemy->vx, TS_FIXED(-1.5));
    if (shell) {
        shell->sprite = enemy->sprite;
        shell->sprite.style |= TS_FLIP_V;
    }
}
