#include "show.h"

#include "assets.h"

enum { WALL_LAYER = 1, SHARD_UPDATES = 5, SHARDS_AN_UPDATE = 3 };
enum { CYAN_CORE = 3, ORANGE_CORE = 6 }; // indices in the palette of art/walls.png

TS_OBJECT_POOL(2 * (SHARD_UPDATES * SHARDS_AN_UPDATE + 1), int); // a blast holds its shards' colour

// A cell is four squares, each open or one of two walls. Read as the digits of a number in base 3,
// they pick its tile. Tiles that a turn or a flip makes equal share their VRAM.
static ts_cell wall_cells[3 * 3 * 3 * 3];

static void slow_down(ts_object *self) {
    self->vx -= self->vx / 16;
    self->vy -= self->vy / 16;
}

static const ts_kind shard = {.update = slow_down, .sheet = &sprite_shard, .lifetime = 40};

static void throw_shards(ts_object *self) {
    for (int i = 0; i < SHARDS_AN_UPDATE && self->age < SHARD_UPDATES; i++) {
        ts_object *s = ts_object_spawn(&shard, ts_whole(self->x), ts_whole(self->y));
        if (s) {
            int angle = ts_random(256), speed = ts_random_in(2, 7);
            s->vx = ts_cos(angle) * speed;
            s->vy = ts_sin(angle) * speed;
            ts_sprite_play(&s->sprite, *(int *)self->data);
        }
    }
}

static const ts_kind blast = {.update = throw_shards, .sheet = &sprite_blast, .lifetime = 24};

void show_init(void) {
    for (int i = 1; i < TS_COUNT(wall_cells); i++) {
        wall_cells[i] = ts_tile(&tiles_walls, i);
    }
    ts_sheet_load(&sprite_bike);
    ts_sheet_load(&sprite_digits);
    ts_sheet_load(&sprite_banner);
    ts_sheet_load(&sprite_shard);
    ts_sheet_load(&sprite_blast);
}

static void draw_wall(const duel *d, ts_point square) {
    int column = square.x / 2, row = square.y / 2;
    const uint8_t *top = &d->grid[2 * row][2 * column], *bottom = &d->grid[2 * row + 1][2 * column];
    ts_cell_set(WALL_LAYER, column, row,
                wall_cells[top[0] + 3 * top[1] + 9 * bottom[0] + 27 * bottom[1]]);
}

// The pixel that lies some way in front of the middle of a bike's square.
static ts_point ahead_of(const bike *b, int pixels) {
    return (ts_point){b->at.x * QUARTER + QUARTER / 2 + b->way.x * pixels,
                      b->at.y * QUARTER + QUARTER / 2 + b->way.y * pixels};
}

static void explode(const bike *b, int player) {
    ts_point at = ahead_of(b, QUARTER / 2);
    ts_object *fire = ts_object_spawn(&blast, at.x, at.y);
    if (fire) {
        *(int *)fire->data = player ? SHARD_ORANGE : SHARD_CYAN;
    }
    ts_voice_set(ts_sound_play(&sound_boom), 128, (at.x - ts_screen_width() / 2) / 4, TS_ONE);
    ts_shake(6, 20);
}

void show_move(const duel *d) {
    for (int player = 0; player < BIKES; player++) {
        const bike *b = &d->bikes[player];
        if (b->crashed) {
            explode(b, player);
        } else {
            draw_wall(d, (ts_point){b->at.x - b->way.x, b->at.y - b->way.y});
            draw_wall(d, b->at);
        }
    }
}

static void pulse_walls(void) {
    static const unsigned cyan[] = {0xCFF, 0xAFF, 0x8EF, 0xAFF};
    static const unsigned orange[] = {0xFEB, 0xFD8, 0xFC6, 0xFD8};
    int palette = ts_cell_palette(wall_cells[1]), beat = ts_updates() / 8 & 3;
    ts_color_set(palette, CYAN_CORE, cyan[beat]);
    ts_color_set(palette, ORANGE_CORE, orange[beat]);
}

// The art faces east and south; flips give west and north.
static void draw_facing(const ts_sheet *sheet, int player, ts_point way, ts_point at) {
    unsigned flip = way.x < 0 ? TS_FLIP_H : way.y < 0 ? TS_FLIP_V : 0;
    ts_sprite_draw(sheet, 2 * player + (way.y != 0), at.x, at.y, flip);
}

void show_bikes(const duel *d) {
    pulse_walls();
    for (int player = 0; player < BIKES; player++) {
        const bike *b = &d->bikes[player];
        if (!b->crashed) {
            int glide = ts_whole(d->progress * QUARTER) - QUARTER / 2;
            draw_facing(&sprite_bike, player, b->way, ahead_of(b, glide));
        }
        if (d->phase == WAITING) {
            draw_facing(&sprite_arrow, player, b->way, ahead_of(b, 16 + (ts_updates() / 4 & 7)));
        }
    }
}

void show_wipe(int step) {
    int row = FLOOR_TOP / 2 + step, columns = (FLOOR_RIGHT - FLOOR_LEFT) / 2;
    ts_cell_fill(WALL_LAYER, FLOOR_LEFT / 2, row, columns, 1, TS_EMPTY);
    for (int x = FLOOR_LEFT * QUARTER; x < FLOOR_RIGHT * QUARTER; x += SPRITE_BEAM_WIDTH) {
        ts_sprite_draw(&sprite_beam, 0, x, row * TS_CELL_SIZE, 0);
    }
}
