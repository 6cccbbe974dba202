// Steady loads for the soft CPU, to time the engine by. The buttons held in the first update pick
// one; loads.sh knows them by name.
#include "assets.h"

enum { COUNT = 100, SHOTS = 40, TARGETS = 25 };

TS_OBJECT_POOL(COUNT, char);

static void (*load)(void);

static void idle(void) {}

static void sprites(void) {
    for (int i = 0; i < COUNT; i++) {
        ts_sprite_draw(&sprite_arrow, 0, 6 * i, 4 * i, 0);
    }
}

static void spawn_once(const ts_kind *kind, int count, int y) {
    for (int i = 0; i < count && ts_updates() == 0; i++) {
        ts_object_spawn(kind, 20 + 2 * i, y + i)->vx = TS_FIXED(0.5);
    }
}

static void objects(void) {
    static const ts_kind mote = {.sheet = &sprite_arrow, .gravity = 100, .vanishes = true};
    spawn_once(&mote, COUNT, 20);
}

static void solids(void) {
    static const ts_kind crate = {.sheet = &sprite_arrow, .gravity = TS_FIXED(16), .solid = true};
    if (ts_updates() == 0) {
        ts_map_show(0, &map_room);
    }
    spawn_once(&crate, COUNT / 2, 150);
}

static void ignore(ts_object *self, ts_object *other) {
    (void)self;
    (void)other;
}

static void crowd(const ts_kind *shot, int count, int y) {
    static const ts_kind target = {.box = {0, 0, 1, 1}, .group = 1};
    spawn_once(shot, count, y);
    spawn_once(&target, TARGETS, 200);
}

static const ts_kind shot = {.hit = ignore, .box = {0, 0, 1, 1}, .hits = TS_GROUP(1)};

static void bystanders(void) {
    static const ts_kind dud = {.box = {0, 0, 1, 1}};
    crowd(&dud, SHOTS, 20);
}

static void misses(void) {
    crowd(&shot, SHOTS, 20);
}

// Of the shots, TARGETS lie on a target each.
static void hits(void) {
    crowd(&shot, SHOTS, 200);
}

static void scroll(int x, int y) {
    if (ts_updates() == 0) {
        ts_map_show(0, &map_world);
    }
    ts_camera_move(3 + x * (int)ts_updates(), 3 + y * (int)ts_updates());
}

static void still_map(void) {
    scroll(0, 0);
}

static void columns(void) {
    scroll(16, 0);
}

static void diagonal(void) {
    scroll(16, 16);
}

static void cells(void) {
    ts_cell_fill(1, 0, 0, 16, 16, ts_tile(&tiles_all, ts_updates() % 2));
}

// All that an update may change, with every voice starting and a full step of animated tiles.
static void everything(void) {
    static uint32_t own;
    if (ts_updates() == 0) {
        ts_map_show(0, &map_sea);
        ts_strip_show(2, 0x004);
        own = ts_vram_new(4 * 256);
    }
    for (int i = 0; i < 256; i++) {
        ts_sprite_draw(&sprite_arrow, 0, 2 * i, i, 0);
    }
    // In vblank these cost what cells do, and they leave time to get there.
    for (int i = 0; i < 256; i++) {
        ts_video_write(own + 4 * i, ts_updates());
    }
    for (int palette = 0; palette < 32; palette++) {
        ts_color_set(palette, 1, ts_updates() % 0x1000);
    }
    for (int i = 0; i < 6; i++) {
        ts_sound_play(&sound_beep);
    }
    ts_music_play(NULL);
    ts_music_play(&music_hum);
}

static void vast(int speed) {
    if (ts_updates() == 0) {
        ts_map_show(0, &map_vast);
    }
    ts_camera_move(3 + speed * (int)ts_updates(), 3 + speed * (int)ts_updates());
}

static void vast_at_8(void) {
    vast(8);
}

// They fight in front of that world, which leaves VRAM nearly full.
static void fighters(void) {
    vast(2);
    int frame = (int)ts_updates() / 2 % SPRITE_FIGHTER_FRAMES;
    ts_sprite_draw(&sprite_fighter, frame, 200, 300, TS_ON_SCREEN);
    ts_sprite_draw(&sprite_rival, frame, 340, 300, TS_ON_SCREEN | TS_FLIP_H);
}

static void labels(void) {
    for (int i = 0; i < 10; i++) {
        ts_label(0, 10 * i, TS_SMALL, "Score %05d", 1000 * i);
    }
}

static void new_labels(void) {
    for (int i = 0; i < 10; i++) {
        ts_label(0, 10 * i, TS_SMALL, "Score %05d", 1000 * i + (int)ts_updates());
    }
}

static void update(void) {
    static void (*const loads[])(void) = {
        idle,    sprites,  objects, solids,     bystanders, misses,   hits,   still_map,
        columns, diagonal, cells,   everything, vast_at_8,  fighters, labels, new_labels};
    if (!load) {
        load = loads[ts_pad_held(0, TS_A | TS_B | TS_SELECT | TS_START) % TS_COUNT(loads)];
    }
    load();
}

const ts_game ts_this_game = {.update = update, .bare = true};
