// Slides a still screen in beside the one on show. The whole-picture shift does the moving. A
// *line* is a column or a row of cells, whichever comes into view whole: each new one goes into the
// rings just before it shows, and an old one that has gone gives up its tiles.
#include "engine/core/load.h"
#include "engine/core/pack.h"
#include "engine/core/scene.h"
#include "engine/loop.h"
#include "engine/video/effects.h"
#include "engine/video/layers.h"
#include "engine/video/maps.h"
#include "engine/video/palettes.h"
#include "engine/video/raster.h"
#include "engine/video/rings.h"
#include "engine/video/screen.h"

enum { SLIDE_UPDATES = 32 };

static const ts_scene *next_scene;
static ts_side next_side;

typedef struct {
    asset_map map;
    art art;
    ts_point way;                  // where the new screen lies, in screens: each is -1, 0 or 1
    ts_point size;                 // of the screen, in cells
    ts_point corner[ASSET_LAYERS]; // the old screen's top left cell
} slide;

// Starts and stops gently, and never moves more than 1.5 times as fast as its average.
static int eased(int distance, int step) {
    int share = step * step * (3 * SLIDE_UPDATES - 2 * step);
    return distance * share / (SLIDE_UPDATES * SLIDE_UPDATES * SLIDE_UPDATES);
}

// Stops a layer on a cell's edge, and returns the cell at the top left of the screen.
static ts_point stop_layer(int layer) {
    ts_point position = layers_view(layer)->position;
    ts_point cell = {position.x >> 4, position.y >> 4};
    maps_detach(layer);
    ts_layer_parallax(layer, 0, 0);
    ts_layer_scroll(layer, cell.x * TS_CELL_SIZE, cell.y * TS_CELL_SIZE);
    return cell;
}

// Cell `i` of a line, on a screen. The lines are counted in the order that they come or go.
static ts_point cell_of(const slide *s, int line, int i) {
    int lines = s->way.x ? s->size.x : s->size.y;
    line = s->way.x + s->way.y > 0 ? line : lines - 1 - line;
    return s->way.x ? (ts_point){line, i} : (ts_point){i, line};
}

static void move_on(const slide *s, int line) {
    static const look empty = {0};
    ts_point from = {s->way.x * s->size.x, s->way.y * s->size.y};
    for (int i = 0; i < (s->way.x ? s->size.y : s->size.x); i++) {
        ts_point old = cell_of(s, line - 1, i);
        if (line > 0) {
            rings_replace(0, s->corner[0].x + old.x, s->corner[0].y + old.y, &empty);
        }
        ts_point at = cell_of(s, line, i);
        look cell = {0};
        if (at.x < s->map.columns && at.y < s->map.rows) {
            uint32_t stored;
            art_read_cells(s->art.address, &s->map.layer[0].cells, at.y * s->map.columns + at.x,
                           &stored, 1);
            cell = art_look(&s->art, stored);
        }
        cell.bits |= TS_OVER; // hides the parts of old sprites that were off the screen
        at = (ts_point){from.x + at.x, from.y + at.y};
        rings_replace(0, s->corner[0].x + at.x, s->corner[0].y + at.y, &cell);
        if (rings_used(1)) {
            rings_replace(1, s->corner[1].x + at.x, s->corner[1].y + at.y, &empty);
        }
    }
}

static still run(slide *s) {
    load_enter();
    effects_set_veil(0);
    ts_shake(0, 0);
    rings_close_status_bar();
    raster_reset();
    for (int layer = 0; layer < ASSET_LAYERS; layer++) {
        s->corner[layer] = stop_layer(layer);
    }
    rings_use(0);
    ts_layer_enable(0, true);

    int distance = (s->way.x ? s->size.x : s->size.y) * TS_CELL_SIZE;
    for (int step = 1, lines = 0; step <= SLIDE_UPDATES; step++) {
        int moved = eased(distance, step);
        for (; lines * TS_CELL_SIZE < moved; lines++) {
            move_on(s, lines);
        }
        if (step == SLIDE_UPDATES) {
            video_begin_update(); // with no sprites left, the cells need hide none
        }
        ts_shift(-s->way.x * moved, -s->way.y * moved);
        loop_frame();
    }
    ts_point origin = rings_origin(0);
    return (still){s->art.address,
                   {(origin.x + s->corner[0].x + s->way.x * s->size.x) & (RING_COLUMNS - 1),
                    (origin.y + s->corner[0].y + s->way.y * s->size.y) & (RING_ROWS - 1)}};
}

// A pushed scene fades instead, as do two pictures that the palettes cannot show side by side.
static void slide_or_fade(void) {
    const ts_scene scene = *next_scene;
    if (!scene.screen || scene.doubled != scene_doubled()) {
        ts_stop("ts_scene_slide: give the scene a screen, and the same `doubled` as this one");
    }
    slide s = {.way = {(next_side == TS_RIGHT) - (next_side == TS_LEFT),
                       (next_side == TS_DOWN) - (next_side == TS_UP)},
               .size = {ts_screen_width() / TS_CELL_SIZE, ts_screen_height() / TS_CELL_SIZE}};
    s.art = art_read_map(scene.screen->id, &s.map);
    if (s.map.layer[1].cells.offset) {
        ts_stop("%s has 2 layers, and a slide takes 1: merge them", pack_name(scene.screen->id));
    }
    if (screen_enabled() != 0 && scene_depth() == 0 &&
        (int)s.map.art.palettes.count <= palettes_unused(TILE_BANK)) {
        still arrived = run(&s);
        loop_enter(&scene, &arrived);
    } else {
        loop_fade_to(&scene);
    }
    if (scene.init) {
        scene.init();
    }
}

void ts_scene_slide(const ts_scene *scene, ts_side from) {
    if (!scene || (from != TS_LEFT && from != TS_RIGHT && from != TS_UP && from != TS_DOWN)) {
        ts_stop("ts_scene_slide: give a scene, and one of TS_LEFT, TS_RIGHT, TS_UP and TS_DOWN");
    }
    next_scene = scene;
    next_side = from;
    loop_request(slide_or_fade);
}
