// The two colour effects, one for tiles and one for sprites. Each replaces a colour and then adds
// to red, green and blue. No palette changes.
#include "assets.h"

enum { SKY = 0x7BE, ROBOT_RED = 0xE45 };

static const struct {
    const char *name;
    unsigned sky, robot;
    int8_t tiles[3], sprites[3];
} hours[] = {
    {"Dusk", 0xFB9, 0x4CF, {-1, -2, -1}, {1, 0, -2}},
    {"Night", 0x765, 0x7F5, {-7, -5, -1}, {-2, -1, 2}},
    {"Fog", 0x456, 0xA4D, {5, 5, 5}, {-6, -6, -5}},
    {"Noon", SKY, ROBOT_RED, {0, 0, 0}, {0, 0, 0}},
};

static int hour;

static void init(void) {
    ts_map_show(0, &map_glade);
    hour = 0;
}

static void update(void) {
    if (ts_pad_pressed(0, TS_A)) {
        hour = (hour + 1) % TS_COUNT(hours);
    }

    const int8_t *tiles = hours[hour].tiles, *sprites = hours[hour].sprites;
    ts_recolor(TS_TILES, SKY, hours[hour].sky);
    ts_tint(TS_TILES, tiles[0], tiles[1], tiles[2]);
    ts_recolor(TS_SPRITES, ROBOT_RED, hours[hour].robot);
    ts_tint(TS_SPRITES, sprites[0], sprites[1], sprites[2]);

    ts_sprite_draw(&sprite_robot, 0, 136, 176, 0);
    ts_sprite_draw(&sprite_coin, 0, 96, 108, 0);
    ts_label(160, 12, TS_WHITE | TS_SMALL | TS_CENTER, "%s: press A", hours[hour].name);
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
