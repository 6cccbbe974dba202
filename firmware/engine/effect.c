// Fades, flashes, tints and shakes, summed into the core's two colour effects and its shift.
#include "engine/engine.h"

enum { MENU_DIM = 4 };

// A value that moves evenly to a target.
typedef struct {
    ts_fixed now, step;
    int updates;
} ramp;

ts_point eng_shift;
int eng_veil;

static struct {
    ramp fade, flash, shake;
    unsigned flash_color;
    ts_point shift;
    int8_t tint[2][3]; // for tiles and sprites: blue, green, red
    uint16_t from[2], to[2];
} effects;

static uint32_t add[2];

static void ramp_start(ramp *value, ts_fixed from, ts_fixed to, int updates) {
    ts_fixed step = updates > 0 ? (to - from) / updates : 0;
    *value = (ramp){to - step * updates, step, ts_max(updates, 0)};
}

static void ramp_step(ramp *value) {
    if (value->updates > 0) {
        value->updates--;
        value->now += value->step;
    }
}

void ts_fade(int level, int updates) {
    ramp_start(&effects.fade, effects.fade.now, TS_FIXED(ts_clamp(level, -15, 15)), updates);
}

void ts_flash(unsigned color, int updates) {
    effects.flash_color = color;
    ramp_start(&effects.flash, TS_ONE, 0, updates);
}

void ts_shake(int pixels, int updates) {
    ramp_start(&effects.shake, TS_FIXED(ts_clamp(pixels, 0, TS_CELL_SIZE)), 0, updates);
}

void ts_shift(int x, int y) {
    effects.shift = (ts_point){x, y};
}

void ts_tint(unsigned what, int red, int green, int blue) {
    for (int i = 0; i < 2; i++) {
        if (what >> i & 1) {
            effects.tint[i][0] = (int8_t)blue;
            effects.tint[i][1] = (int8_t)green;
            effects.tint[i][2] = (int8_t)red;
        }
    }
}

void ts_recolor(unsigned what, unsigned from, unsigned to) {
    for (int i = 0; i < 2; i++) {
        if (what >> i & 1) {
            effects.from[i] = from;
            effects.to[i] = to;
        }
    }
}

bool eng_faded_out(void) {
    return effects.fade.now < TS_FIXED(-7);
}

static uint32_t channels_added(const int8_t *tint, int level) {
    uint32_t word = 0;
    for (int channel = 2; channel >= 0; channel--) {
        int flash = (int)(effects.flash_color >> 4 * channel & 15) * effects.flash.now;
        int sum = ts_whole(effects.fade.now + flash + TS_ONE / 2) + tint[channel];
        word = word << 5 | (ts_clamp(ts_min(sum, 15) + level, -16, 15) & 31);
    }
    return word;
}

void eng_effects_step(void) {
    ramp_step(&effects.fade);
    add[0] = channels_added(effects.tint[0], -eng_veil - (eng_menu_open ? MENU_DIM : 0));
    add[1] = eng_menu_open ? 0 : channels_added(effects.tint[1], -eng_veil);
    ramp_step(&effects.flash);

    // A shake has a pattern of its own, so that it leaves the game's random numbers alone.
    int reach = ts_whole(effects.shake.now + TS_ONE - 1);
    eng_shift = effects.shift;
    eng_shift.x += effects.shake.updates & 2 ? reach : -reach;
    eng_shift.y += ((effects.shake.updates + 1) & 2 ? reach : -reach) / 2;
    ramp_step(&effects.shake);
}

void eng_effects_commit(void) {
    hal_video_write(VID_SHIFT_X, VID_SHIFT_X_PIXELS(eng_shift.x));
    hal_video_write(VID_SHIFT_Y, VID_SHIFT_Y_PIXELS(eng_shift.y));
    for (int i = 0; i < 2; i++) {
        hal_video_write(VID_EFFECT_FROM(i), effects.from[i]);
        hal_video_write(VID_EFFECT_TO(i), effects.to[i]);
        hal_video_write(VID_EFFECT_ADD(i), add[i]);
    }
}

HAL_ON_PAGE(SCENE) void eng_effects_reset(void) {
    memset(&effects, 0, sizeof effects);
    eng_effects_step();
}
