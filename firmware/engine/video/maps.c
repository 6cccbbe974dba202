#include "engine/video/maps.h"

#include <string.h>

#include "engine/core/load.h"
#include "engine/core/log.h"
#include "engine/core/pack.h"
#include "engine/core/scene.h"
#include "engine/video/animations.h"
#include "engine/video/layers.h"
#include "engine/video/names.h"
#include "engine/video/rings.h"
#include "engine/video/window.h"
#include "hal/hal.h"

// More new cells than this in one layer are a jump, which is a load. The fastest scroll under the
// strongest shake brings in 175.
enum { STREAM_CELLS = 192, FEW_TILES = 192 };

typedef struct {
    art art;
    asset_grid cells; // there is none if the layer has no map
    window_map map;
    window held;
    bool tracked;   // it moves or has rules, so every change must be remembered
    bool forgetful; // it is not, and some changes are only in the ring
    bool has_holes;
    bool is_screen;
} map_layer;

static map_layer layers[ASSET_LAYERS];
static main_map shown;
static art affine_art;
static void (*watching)(const ts_point *cell);

static const window WHOLE_RING = {0, 0, RING_COLUMNS, RING_ROWS};

// ---- Cells

static int wrapped(int value, int size) {
    if ((unsigned)value < (unsigned)size) {
        return value;
    }
    value %= size;
    return value < 0 ? value + size : value;
}

// Reads as many of `count` cells along a row as lie together in flash, and says how many.
static int read_run(const map_layer *state, int column, int row, uint32_t *cells, int count) {
    const window_map *map = &state->map;
    if (map->repeats && map->columns > 0 && map->rows > 0) {
        column = wrapped(column, map->columns);
        row = wrapped(row, map->rows);
    }
    if ((unsigned)column >= (unsigned)map->columns || (unsigned)row >= (unsigned)map->rows) {
        cells[0] = 0;
        return 1;
    }
    count = ts_min(count, map->columns - column);
    art_read_cells(state->art.address, &state->cells, row * map->columns + column, cells, count);
    return count;
}

static uint32_t original_cell(int layer, int column, int row) {
    uint32_t cell;
    read_run(&layers[layer], column, row, &cell, 1);
    return cell;
}

static look change_look(int layer, cell_change change) {
    return change.from_map ? art_look(&layers[layer].art, change.cell) : names_look(change.cell);
}

// As far as flash and the table of changes know.
static cell_change remembered(int layer, int column, int row) {
    cell_change change;
    if (!changes_get(layer, column, row, &change)) {
        change = (cell_change){original_cell(layer, column, row), .from_map = true};
    }
    return change;
}

static look remembered_look(int layer, int column, int row) {
    return change_look(layer, remembered(layer, column, row));
}

look maps_look(int layer, int column, int row) {
    const map_layer *state = &layers[layer];
    return state->forgetful && window_has(&state->held, column, row)
               ? rings_look(layer, column, row)
               : remembered_look(layer, column, row);
}

ts_point maps_first_held(int layer) {
    return (ts_point){layers[layer].held.left, layers[layer].held.top};
}

bool maps_has_change(int layer, int column, int row) {
    cell_change change;
    return changes_get(layer, column, row, &change);
}

static uint32_t meaning_of(cell_change change) {
    if (change.from_map) {
        return change.cell & ASSET_CELL_MEANING;
    }
    return change.cell & TS_SOLID ? ASSET_CELL_SOLID : 0;
}

uint32_t maps_meaning(int layer, int column, int row) {
    return meaning_of(remembered(layer, column, row));
}

void maps_watch(void (*watcher)(const ts_point *cell)) {
    watching = watcher;
}

static void tell_watcher(const ts_point *cell) {
    if (watching) {
        watching(cell);
    }
}

// Setting a cell takes its class away, so that is a change even if it looks the same.
static bool is_as_drawn(int layer, int column, int row, cell_change change, const look *to) {
    if (layers[layer].forgetful) {
        return false;
    }
    uint32_t original = original_cell(layer, column, row);
    if (change.from_map || original >> ASSET_CELL_TYPE_SHIFT != 0) {
        return change.from_map && change.cell == original;
    }
    look from = art_look(&layers[layer].art, original);
    return same_look(&from, to);
}

// When the table is full, the changes of a layer that is not tracked give way.
static bool remember(int layer, int column, int row, cell_change change) {
    if (changes_put(layer, column, row, change)) {
        return true;
    }
    if (!layers[layer].tracked) {
        layers[layer].forgetful = true;
        return true;
    }
    if (!layers[!layer].tracked && changes_count(!layer) > 0) {
        layers[!layer].forgetful = true;
        changes_drop(!layer);
        return changes_put(layer, column, row, change);
    }
    log_drop("a change to %s, which has %d changed cells: make room for more with TS_MAP_CHANGES",
             pack_name(pack_id_at(layers[layer].art.address)), changes_count(0) + changes_count(1));
    return false;
}

void maps_change(int layer, int column, int row, cell_change change) {
    if (!changes_reach(column, row)) {
        ts_stop("cell %d, %d is far outside the map: give columns and rows, not pixels", column,
                row);
    }
    map_layer *state = &layers[layer];
    look to = change_look(layer, change);
    cell_change before;
    bool was_changed = changes_get(layer, column, row, &before);
    state->tracked |= maps_is_main(layer) && meaning_of(change) != 0;
    if ((!was_changed && is_as_drawn(layer, column, row, change, &to)) ||
        !remember(layer, column, row, change)) {
        return;
    }
    state->is_screen = false;
    if (maps_is_main(layer) && (!was_changed || meaning_of(before) != meaning_of(change))) {
        shown.changed = true;
        tell_watcher(&(ts_point){column, row});
    }
    if (window_has(&state->held, column, row)) {
        state->has_holes |= !rings_replace(layer, column, row, &to);
    }
}

// ---- Streaming

static void leave(int layer, const window *part) {
    for (int row = part->top; row < part->bottom; row++) {
        for (int column = part->left; column < part->right; column++) {
            rings_leave(layer, column, row);
        }
    }
}

// `on_show` is what the layer held before this update.
static void enter(int layer, const window *part, const window *on_show) {
    map_layer *state = &layers[layer];
    bool any_changes = changes_count(layer) > 0;
    uint32_t cells[RING_COLUMNS];
    uint32_t last_cell = 0; // neighbours are often alike
    look last_look = {0};
    for (int row = part->top; row < part->bottom; row++) {
        for (int column = part->left, i = 0, count = 0; column < part->right; column++, i++) {
            if (i == count) {
                i = 0;
                count = read_run(state, column, row, cells, part->right - column);
            }
            cell_change change;
            if (any_changes && changes_get(layer, column, row, &change)) {
                last_look = change_look(layer, change);
                last_cell = UINT32_MAX;
            } else if (cells[i] != last_cell) {
                last_cell = cells[i];
                last_look = art_look(&state->art, last_cell);
            }
            state->has_holes |= !rings_enter(layer, column, row, &last_look,
                                             window_shares_ring(on_show, column, row));
        }
    }
}

static void let_go(int layer, const window *wanted) {
    window parts[WINDOW_PARTS];
    window_subtract(&layers[layer].held, wanted, parts);
    for (int i = 0; i < WINDOW_PARTS; i++) {
        if (layers[layer].forgetful && window_area(&parts[i]) > 0) {
            log_drop("changes to layer %d, which scrolled with too many of them: make room with "
                     "TS_MAP_CHANGES",
                     layer);
        }
        leave(layer, &parts[i]);
    }
}

static void take_in(int layer, const window *wanted) {
    window before = layers[layer].held;
    window parts[WINDOW_PARTS];
    window_subtract(wanted, &before, parts);
    int cells = 0;
    for (int i = 0; i < WINDOW_PARTS; i++) {
        cells += window_area(&parts[i]);
    }
    if (cells > STREAM_CELLS) {
        load_enter(); // it ends with the update
    }
    layers[layer].held = *wanted;
    for (int i = 0; i < WINDOW_PARTS; i++) {
        enter(layer, &parts[i], &before);
    }
}

// Tries again, in the part that stays in view, the cells that found no room.
static void fill_holes(int layer, const window *wanted) {
    map_layer *state = &layers[layer];
    state->has_holes = false;
    for (int row = state->held.top; row < state->held.bottom; row++) {
        for (int column = state->held.left; column < state->held.right; column++) {
            if (window_has(wanted, column, row) && rings_is_hole(layer, column, row)) {
                look cell = remembered_look(layer, column, row);
                state->has_holes |= !rings_enter(layer, column, row, &cell, true);
            }
        }
    }
}

// Both layers let go first, which may free a palette that either of them needs.
static void stream(int first, int last) {
    window wanted[ASSET_LAYERS] = {0};
    bool moved[ASSET_LAYERS] = {false, false};
    for (int i = first; i <= last; i++) {
        if (layers[i].cells.offset != 0) {
            wanted[i] = window_wanted(i, &layers[i].map, &layers[i].held);
            moved[i] = memcmp(&wanted[i], &layers[i].held, sizeof(window)) != 0;
        }
        if (moved[i]) {
            let_go(i, &wanted[i]);
        }
    }
    for (int i = first; i <= last; i++) {
        if (layers[i].cells.offset != 0 && layers[i].has_holes) {
            fill_holes(i, &wanted[i]);
        }
        if (moved[i]) {
            take_in(i, &wanted[i]);
        }
    }
}

void maps_stream(void) {
    stream(0, ASSET_LAYERS - 1);
}

// ---- Showing a map

// A layer with no map holds its whole ring.
static void empty(int layer) {
    if (rings_used(layer)) {
        leave(layer, layers[layer].cells.offset != 0 ? &layers[layer].held : &WHOLE_RING);
    }
    changes_drop(layer);
    layers[layer] = (map_layer){0};
}

static void attach(int layer, const art *from, const asset_map *head, int which, bool repeats) {
    const asset_layer *source = &head->layer[which];
    ts_point screen = scene_screen();
    bool moves = head->columns * TS_CELL_SIZE > screen.x || head->rows * TS_CELL_SIZE > screen.y;
    bool tracked = !repeats && (moves || head->solid.count > 0 || head->types.count > 1);
    layers[layer] = (map_layer){
        .art = *from,
        .cells = source->cells,
        .map = {head->columns, head->rows, repeats, .whole = !repeats && !tracked,
                .few_tiles = head->art.images.count <= FEW_TILES},
        .tracked = tracked,
    };
    layers_show_map(layer, source->parallax_x, source->parallax_y);
}

// Two maps' tiles can be animated. The affine layer's takes the place of layer 1's.
static void follow_animations(void) {
    animations_follow(&layers[0].art, affine_art.address != 0 ? &affine_art : &layers[1].art);
}

static void follow_new_map(const asset_map *head) {
    follow_animations();
    if (head->backdrop != ASSET_NO_BACKDROP) {
        ts_backdrop(head->backdrop % 0x1000);
    }
}

// Puts a map on its layers, which as yet hold none of its cells. Returns the last of them.
static int open_map(int layer, const ts_map *map, bool repeats) {
    asset_map head;
    art from = art_read_map(map->id, &head);
    int last = layer + (head.layer[1].cells.offset != 0);
    if (layer < 0 || last >= ASSET_LAYERS) {
        ts_stop("%s has %d layers, which do not fit from layer %d on", pack_name(map->id),
                last - layer + 1, layer);
    }
    art_use_twin(&from, last == 1, &head, sizeof head);
    for (int i = layer; i <= last; i++) {
        empty(i);
    }
    for (int i = layer; i <= last; i++) {
        if (rings_use(i)) {
            attach(i, &from, &head, i - layer, repeats);
        }
    }
    follow_new_map(&head);
    if (!repeats) {
        shown = (main_map){map->id, from.address, head, layer, last, false, false};
    }
    tell_watcher(NULL);
    return last;
}

// A tracked map waits for the end of the update, by when the camera is where the game wants it.
static void show(int layer, const ts_map *map, bool repeats) {
    scene_refuse_if_pushed("a map");
    int last = open_map(layer, map, repeats);
    art_offer_palettes(&layers[layer].art);
    if (!layers[layer].tracked) {
        layers_place();
        stream(layer, last);
    }
}

void ts_map_show(int layer, const ts_map *map) {
    ts_load_begin();
    show(layer, map, false);
    ts_load_end();
}

void ts_scenery_show(int layer, const ts_map *map) {
    ts_load_begin();
    show(layer, map, true);
    ts_load_end();
}

void maps_show_affine(uint32_t id, const art *from, const asset_map *head) {
    affine_art = *from;
    follow_new_map(head);
    shown = (main_map){id, from->address, *head, .last_layer = -1, .affine = true};
    tell_watcher(NULL);
}

uint32_t maps_affine_meaning(int column, int row) {
    const asset_map *head = &shown.head;
    if (!shown.affine || (unsigned)column >= head->columns || (unsigned)row >= head->rows) {
        return 0;
    }
    uint32_t cell;
    art_read_cells(shown.address, &head->layer[0].cells, row * head->columns + column, &cell, 1);
    return cell & ASSET_CELL_MEANING;
}

static window screen_window(void) {
    return (window){0, 0, ts_screen_width() / TS_CELL_SIZE, ts_screen_height() / TS_CELL_SIZE};
}

void maps_show_screen(const ts_map *screen, bool on_show) {
    map_layer *state = &layers[0];
    if (!on_show) {
        show(0, screen, false);
        state->is_screen = !maps_on(1);
        return;
    }
    open_map(0, screen, false);
    state->is_screen = true;
    state->held = screen_window();
    for (int row = 0; row < state->held.bottom; row++) {
        for (int column = 0; column < state->held.right; column++) {
            look cell = remembered_look(0, column, row);
            state->has_holes |= !rings_adopt(column, row, &cell);
        }
    }
}

uint32_t maps_unchanged_screen(void) {
    const map_layer *state = &layers[0];
    window all = screen_window();
    ts_point position = layers_view(0)->position;
    bool whole =
        window_has(&state->held, 0, 0) && window_has(&state->held, all.right - 1, all.bottom - 1);
    return state->is_screen && whole && position.x == 0 && position.y == 0 && !layers_hidden(0)
               ? state->art.address
               : 0;
}

void maps_detach(int layer) {
    for (int row = 0; row < RING_ROWS && maps_on(layer); row++) {
        for (int column = 0; column < RING_COLUMNS; column++) {
            if (!window_shares_ring(&layers[layer].held, column, row)) {
                rings_enter(layer, column, row, &(look){0}, false);
            }
        }
    }
    changes_drop(layer);
    layers[layer] = (map_layer){0};
}

// ---- Questions

const main_map *maps_main(void) {
    return &shown;
}

bool maps_is_main(int layer) {
    return layer >= shown.first_layer && layer <= shown.last_layer;
}

bool maps_on(int layer) {
    return layer != TS_STRIP && layers[layer].cells.offset != 0;
}

int ts_map_width(void) {
    return (int)shown.head.width;
}

int ts_map_height(void) {
    return (int)shown.head.height;
}

// ---- Starting afresh, for good or for a visit

static void forget_maps(void) {
    memset(layers, 0, sizeof layers);
    affine_art.address = 0;
    shown = (main_map){.id = PACK_NONE, .last_layer = -1};
    tell_watcher(NULL);
}

void maps_reset(void) {
    changes_reset();
    forget_maps();
}

static struct {
    map_layer layers[ASSET_LAYERS];
    main_map shown;
    art affine_art;
    bool used_layer_1;
} aside;

// The ring is the only record of a layer with no map, so its cells are kept as changes.
static bool keep_cells(int layer) {
    for (int i = 0; i < RING_COLUMNS * RING_ROWS && rings_used(layer) && !maps_on(layer); i++) {
        look cell = rings_look(layer, i % RING_COLUMNS, i / RING_COLUMNS);
        if (!same_look(&cell, &(look){0}) &&
            !changes_put(layer, i % RING_COLUMNS, i / RING_COLUMNS,
                         (cell_change){names_cell(&cell), .from_map = false})) {
            return false;
        }
    }
    return !layers[layer].forgetful;
}

static void put_cells_back(int layer) {
    for (int i = 0; i < RING_COLUMNS * RING_ROWS && changes_count(layer) > 0; i++) {
        cell_change change;
        if (changes_get(layer, i % RING_COLUMNS, i / RING_COLUMNS, &change)) {
            look cell = names_look(change.cell);
            rings_replace(layer, i % RING_COLUMNS, i / RING_COLUMNS, &cell);
        }
    }
    changes_drop(layer);
}

static void clear_layers(void) {
    for (int layer = 0; layer < ASSET_LAYERS; layer++) {
        empty(layer);
        if (rings_used(layer)) {
            rings_clear(layer);
        }
    }
}

void maps_set_aside(void) {
    if (!keep_cells(0) || !keep_cells(1)) {
        ts_stop("ts_scene_visit has to keep all the cells that this scene has set: make room for "
                "them with TS_MAP_CHANGES");
    }
    memcpy(aside.layers, layers, sizeof layers);
    aside.shown = shown;
    aside.affine_art = affine_art;
    aside.used_layer_1 = rings_used(1);
    changes_set_aside();
    clear_layers();
    forget_maps();
    follow_animations();
}

void maps_bring_back(void) {
    clear_layers();
    if (!aside.used_layer_1) {
        rings_release_layer_1();
    }
    changes_bring_back();
    shown = aside.shown;
    affine_art = aside.affine_art;
    for (int layer = 0; layer < ASSET_LAYERS; layer++) {
        layers[layer] = aside.layers[layer];
        layers[layer].held = (window){0};
    }
    tell_watcher(NULL);
    follow_animations();
    for (int layer = 0; layer < ASSET_LAYERS; layer++) {
        if (!maps_on(layer)) {
            put_cells_back(layer);
        }
    }
    maps_stream();
}
