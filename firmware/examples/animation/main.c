// Sprites: an animation that game.txt names, a frame picked by the code, and a metasprite.
#include "assets.h"

enum { GROUND = 176 };

static const ts_part juggler[] = {
    {.sheet = &sprite_robot, .frame = 6, .x = -8, .y = 0},
    {.sheet = &sprite_coin, .frame = 0, .x = 0, .y = -16},
};

static ts_sprite robot;
static int x;

static void init(void) {
    ts_map_show(0, &map_glade);
    robot = (ts_sprite){.sheet = &sprite_robot};
    x = 152;
}

static void update(void) {
    int step = ts_pad_x(0);
    x = ts_clamp(x + step, 0, 304);
    if (step) {
        robot.style = step < 0 ? TS_FLIP_H : 0;
    }
    ts_sprite_play(&robot, step ? ROBOT_WALK : ROBOT_STAND);
    ts_sprite_show(&robot, x, GROUND);

    int time = (int)ts_updates();
    for (int i = 0; i < 5; i++) {
        ts_sprite_draw(&sprite_coin, (time / 8 + i) % SPRITE_COIN_FRAMES, 144 + 18 * i, 120, 0);
    }

    ts_metasprite_draw(juggler, TS_COUNT(juggler), 104, 112, x < 96 ? TS_FLIP_H : 0);
    ts_label(160, 12, TS_BLACK | TS_SMALL | TS_CENTER, "Left and right walk");
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
