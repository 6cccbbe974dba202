#include "tests/engine/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/engine/puppet.h"

enum { BAR_HEIGHT = 12, WHITE = 0xFFF };

static const ts_sheet *const sheets[SHEETS] = {&sprite_fighter, &sprite_rival, &sprite_giant,
                                               &sprite_crowd, &sprite_motes};

static int label_text(const thing *t, char text[16]) {
    return snprintf(text, 16, "%d", t->number);
}

ts_point thing_size(const thing *t) {
    char text[16];
    if (t->kind >= LABEL) {
        return t->kind == BAR ? (ts_point){t->number, BAR_HEIGHT}
                              : (ts_point){8 * label_text(t, text), 8};
    }
    return (ts_point){ink_side(t->kind, t->number, 0), ink_side(t->kind, t->number, 1)};
}

ts_point thing_corner(const thing *t) {
    ts_point size = thing_size(t);
    int box = t->kind < LABEL ? PLENTY_SHEETS[t->kind].size : 0;
    return (ts_point){t->x + (t->flips & TS_FLIP_H ? box - size.x : 0),
                      t->y + (t->flips & TS_FLIP_V ? box - size.y : 0)};
}

// ---- Through the engine

void scene_init(void) {
    ts_map_show(0, &map_vast);
    ts_layer_parallax(1, 0, 0);
    ts_font_use(&font_noise);
    ts_cell_set(1, 63, 31, TS_OVER); // so that layer 1's ring is never lent
}

void scene_draw(const test_scene *now, const test_scene *before) {
    for (int i = 0; i < 30 * 40; i++) {
        int tile = now->front[i / 40][i % 40];
        if (tile == before->front[i / 40][i % 40]) {
            continue;
        }
        if (tile >= DIGIT_TILES) {
            ts_text(1, i % 40, i / 40, 0, "%d", tile - DIGIT_TILES);
        } else {
            ts_cell_set(1, i % 40, i / 40, tile == NO_TILE ? TS_EMPTY : ts_tile(&tiles_some, tile));
        }
    }
    for (const thing *t = now->things; t < now->things + now->count; t++) {
        if (t->kind == BAR) {
            ts_bar(t->x, t->y, t->number, BAR_HEIGHT, TS_WHITE);
        } else if (t->kind == LABEL) {
            ts_label(t->x, t->y, 0, "%d", t->number);
        } else {
            ts_sprite_draw(sheets[t->kind], t->number, now->camera.x + t->x, now->camera.y + t->y,
                           t->flips);
        }
    }
    ts_camera_move(now->camera.x, now->camera.y);
}

// ---- From the formulas

static int16_t picture[MACHINE_HEIGHT][MACHINE_WIDTH];

// A square's pixels are worked out once, as the formulas are slow.
static const int16_t *pixels_of(int16_t **kept, int (*color_of)(int, int, int), int number,
                                int size) {
    if (!*kept) {
        *kept = calloc((size_t)size * size, sizeof **kept);
        assert_non_null(*kept);
        for (int i = 0; i < size * size; i++) {
            (*kept)[i] = (int16_t)color_of(number, i % size, i / size);
        }
    }
    return *kept;
}

static void paint(const test_scene *s, const int16_t *pixels, int size, ts_point at,
                  unsigned flips) {
    for (int y = ts_max(-at.y, 0); y < ts_min(size, (480 >> s->doubled) - at.y); y++) {
        const int16_t *row = &pixels[(ptrdiff_t)(flips & TS_FLIP_V ? size - 1 - y : y) * size];
        for (int x = ts_max(-at.x, 0); x < ts_min(size, (640 >> s->doubled) - at.x); x++) {
            int16_t color = row[flips & TS_FLIP_H ? size - 1 - x : x];
            if (color != CLEAR) {
                picture[at.y + y][at.x + x] = color;
            }
        }
    }
}

static void paint_tile(const test_scene *s, int tile, ts_point at, unsigned flips) {
    static int16_t *kept[PLENTY_TILES];
    paint(s, pixels_of(&kept[tile], plenty_color, tile, 16), 16, at, flips);
}

static void paint_digit(const test_scene *s, int digit, ts_point at) {
    static int16_t *kept[10];
    paint(s, pixels_of(&kept[digit], digit_color, digit, 8), 8, at, 0);
}

static void paint_layers(const test_scene *s) {
    for (int y = -(s->camera.y & 15); y < 480 >> s->doubled; y += 16) {
        for (int x = -(s->camera.x & 15); x < 640 >> s->doubled; x += 16) {
            int cell = vast_tile(0, (s->camera.x + x) / 16, (s->camera.y + y) / 16);
            paint_tile(s, vast_tile_shown(cell, s->time), (ts_point){x, y},
                       cell & FLIPPED ? TS_FLIP_V : 0);
        }
    }
    for (int i = 0; i < 30 * 40; i++) {
        int tile = s->front[i / 40][i % 40];
        if (tile >= DIGIT_TILES) {
            paint_digit(s, tile - DIGIT_TILES, (ts_point){i % 40 * 16, i / 40 * 16});
        } else if (tile != NO_TILE) {
            paint_tile(s, tile, (ts_point){i % 40 * 16, i / 40 * 16}, 0);
        }
    }
}

static void paint_thing(const test_scene *s, const thing *t) {
    static int16_t *kept[SHEETS][1000];
    char text[16];
    if (t->kind == BAR) {
        for (int i = 0; i < t->number * BAR_HEIGHT; i++) {
            paint(s, &(int16_t){WHITE}, 1, (ts_point){t->x + i / BAR_HEIGHT, t->y + i % BAR_HEIGHT},
                  0);
        }
    } else if (t->kind == LABEL) {
        for (int i = label_text(t, text) - 1; i >= 0; i--) {
            paint_digit(s, text[i] - '0', (ts_point){t->x + 8 * i, t->y});
        }
    } else {
        int size = PLENTY_SHEETS[t->kind].size;
        paint(s,
              pixels_of(&kept[t->kind][t->number], frame_color, 1000 * t->kind + t->number, size),
              size, (ts_point){t->x, t->y}, t->flips);
    }
}

void scene_expect(const test_scene *s) {
    memset(picture, 0, (size_t)(480 >> s->doubled) * sizeof picture[0]);
    paint_layers(s);
    for (int i = 0; i < s->count; i++) {
        paint_thing(s, &s->things[i]);
    }
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        const int16_t *expected = picture[y >> s->doubled];
        int wrong = 0;
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            wrong |= hosted.frame->pixels[y][x] ^ expected[x >> s->doubled];
        }
        for (int x = 0; wrong != 0 && x < MACHINE_WIDTH; x++) {
            if (hosted.frame->pixels[y][x] != expected[x >> s->doubled]) {
                fail_msg("update %u: pixel %d, %d is %03X, not %03X. The log: %s",
                         hosted.frame->updates, x, y, hosted.frame->pixels[y][x],
                         expected[x >> s->doubled], hosted_log());
            }
        }
    }
}
