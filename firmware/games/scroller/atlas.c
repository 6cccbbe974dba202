// The choice of level: the heroes walk under a picture of each.
#include "scroller.h"

enum { FIRST_X = 64, SPACING = 96, GROUND_Y = 208, PACE = 3 };

static int chosen;
static int walker_x;
static ts_sprite walkers[2];

static int last_open(void) {
    return ts_min(progress.cleared, LEVELS - 1);
}

static int picture_x(int number) {
    return FIRST_X + number * SPACING;
}

static void init(void) {
    chosen = last_open();
    walker_x = picture_x(chosen);
    for (int who = 0; who < team.size; who++) {
        walkers[who] = (ts_sprite){.sheet = hero_sheet(who)};
    }
}

static void draw_caption(int number) {
    int x = picture_x(number);
    if (number > last_open()) {
        ts_label(x, 154, TS_GREY | TS_SMALL | TS_CENTER, "Locked");
        return;
    }
    ts_ink ink = number == chosen ? TS_YELLOW : TS_WHITE;
    ts_label(x, 154, ink | TS_SMALL | TS_CENTER, "%s", level_name(number));
    if (number < progress.cleared) {
        ts_sprite_draw(&sprite_star, 0, x + 36, 58, 0);
        ts_label(x, 166, TS_CYAN | TS_SMALL | TS_CENTER, "%d coins", progress.best_coins[number]);
    }
}

static void walk(void) {
    int way = ts_sign(picture_x(chosen) - walker_x);
    walker_x += way * PACE;
    for (int who = team.size - 1; who >= 0; who--) {
        walkers[who].style = way < 0 ? TS_FLIP_H : 0;
        ts_sprite_play(&walkers[who], way ? FOX_RUN : FOX_STAND);
        ts_sprite_show(&walkers[who], walker_x - 20 * who, GROUND_Y);
    }
}

static void update(void) {
    int way = ts_pad_pressed(0, TS_LEFT | TS_RIGHT) ? ts_pad_x(0) : 0;
    int next = ts_clamp(chosen + way, 0, last_open());
    if (next != chosen) {
        chosen = next;
        ts_sound_play(&sound_tick);
    }
    if (ts_pad_pressed(0, TS_A)) {
        ts_sound_play(&sound_go);
        level_go(chosen);
    }
    ts_label(160, 16, TS_WHITE | TS_CENTER, "Where to?");
    for (int number = 0; number < LEVELS; number++) {
        draw_caption(number);
    }
    walk();
}

const ts_scene atlas_scene = {
    .init = init,
    .update = update,
    .doubled = true,
    .screen = &picture_atlas,
};
