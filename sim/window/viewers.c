#include "sim/window/viewers.h"

#include <glib.h>

#include "hal/registers.h"
#include "sim/window/inspector.h"
#include "sim/window/vram_use.h"

enum { TILE = MODEL_TILE_SIZE, TOP = 34, ZOOM = 6, CLEAR = -1 };

// Items in rows, `pitch` apart.
typedef struct {
    int left, top, columns, rows, pitch;
} grid;

static canvas_box grid_box(grid of, int item, int size) {
    return (canvas_box){of.left + item % of.columns * of.pitch,
                        of.top + item / of.columns * of.pitch, size, size};
}

// The item under the mouse, or -1.
static int grid_item(grid of, viewer_mouse mouse) {
    int column = (mouse.x - of.left) / of.pitch;
    int row = (mouse.y - of.top) / of.pitch;
    bool inside = mouse.x >= of.left && mouse.y >= of.top && column < of.columns && row < of.rows;
    return inside ? row * of.columns + column : -1;
}

static void begin_page(canvas *on, const char *title) {
    canvas_fill(on, (canvas_box){0, 0, MACHINE_WIDTH, MACHINE_HEIGHT}, CANVAS_DARK);
    canvas_print(on, 10, 8, CANVAS_YELLOW, "%s", title);
    canvas_print(on, 382, 8, CANVAS_DIM, "Point at one for details; Esc goes back");
}

// Pixels are painted on a checkerboard, which shows through the clear and the translucent.
static void draw_pixel(canvas *on, const model_video *video, int x, int y, int entry) {
    uint16_t under = (x ^ y) & 4 ? 0x223 : CANVAS_GRID;
    canvas_dot(on, x, y,
               entry == CLEAR ? under : model_paint(inspector_palette_entry(video, entry), under));
}

// Scales a cell to fill a square box.
static void draw_cell(canvas *on, const model_video *video, uint32_t cell, canvas_box box) {
    int palette = (int)VID_CELL_PALETTE_OF(cell);
    for (int y = 0; y < box.height; y++) {
        uint8_t indices[TILE];
        model_video_cell_row(video, cell, y * TILE / box.height, indices);
        for (int x = 0; x < box.width; x++) {
            int index = indices[x * TILE / box.width];
            draw_pixel(on, video, box.x + x, box.y + y, index ? 16 * palette + index : CLEAR);
        }
    }
}

static void draw_cell_details(canvas *on, const model_video *video, uint32_t cell,
                              const GString *text) {
    canvas_box box = {48, 358, ZOOM * TILE, ZOOM * TILE};
    draw_cell(on, video, cell, box);
    canvas_print(on, box.x + box.width + 12, box.y, CANVAS_WHITE, "%s", text->str);
}

// The affine layer on each screen line, as the raster list sets it. Returns the last path that is
// shown, or one that is not shown if there is none.
static model_affine_path affine_paths(const model_video *video, model_affine_path *paths) {
    g_autofree model_video *copy = g_memdup2(video, sizeof *video);
    model_video_begin_frame(copy);
    model_affine_path last = model_video_affine_path(copy);
    last.shown = false;
    for (int y = 0; y < MODEL_HEIGHT; y++) {
        model_video_line(copy, NULL);
        paths[y] = model_video_affine_path(copy);
        last = paths[y].shown ? paths[y] : last;
    }
    return last;
}

// What is not a tile is a block of colour: its words, from the top left, each as 4x2 dots.
static void draw_words(canvas *on, const vram_use *use, int tile, canvas_box box) {
    for (int i = 0; i < VRAM_TILE_WORDS; i++) {
        vram_role role = use->roles[tile * VRAM_TILE_WORDS + i];
        if (role != VRAM_IDLE && role != VRAM_TILE) {
            canvas_fill(on, (canvas_box){box.x + i % 4 * 4, box.y + i / 4 * 2, 4, 2},
                        vram_role_color(role));
        }
    }
}

static void draw_vram_key(canvas *on, const vram_use *use) {
    for (int role = 0, y = 358; role < VRAM_ROLES; role++, y += CANVAS_LINE_HEIGHT + 4) {
        canvas_fill(on, (canvas_box){380, y, 8, 8}, vram_role_color(role));
        canvas_print(on, 394, y, CANVAS_WHITE, "%5d bytes: %s", use->bytes[role],
                     vram_role_name(role));
    }
}

void viewer_tiles(const model_video *video, viewer_mouse mouse, canvas *on) {
    g_autofree vram_use *use = vram_use_of(video);
    begin_page(on, "VRAM: what this picture uses is bright");
    grid tiles = {48, TOP, 32, MODEL_TILES / 32, TILE + 1};
    for (int tile = 0; tile < MODEL_TILES; tile++) {
        canvas_box box = grid_box(tiles, tile, TILE);
        draw_cell(on, video, VID_CELL_TILE(tile) | VID_CELL_PALETTE(use->palettes[tile]), box);
        if (use->cells[tile] == 0) {
            canvas_shade(on, box);
        }
        draw_words(on, use, tile, box);
        if (tile % tiles.columns == 0) {
            canvas_print(on, 22, box.y + 4, CANVAS_DIM, "%3d", tile);
        }
    }
    draw_vram_key(on, use);
    int tile = grid_item(tiles, mouse);
    if (tile >= 0) {
        canvas_outline(on, grid_box(tiles, tile, TILE), CANVAS_WHITE);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append_printf(
            text, "Tile %d, at 0x%04X\nCells that show it: %d\nDrawn here in palette %d", tile,
            128 * tile, use->cells[tile], use->palettes[tile]);
        draw_cell_details(on, video, VID_CELL_TILE(tile) | VID_CELL_PALETTE(use->palettes[tile]),
                          text);
    }
}

// Outlines the part of a map that is on the screen. It wraps, as the layer does.
static void draw_viewport(canvas *on, const model_video *video, int layer, grid map) {
    uint32_t doubled = VID_MODE_DOUBLE_OF(model_video_register(video, VID_MODE));
    uint32_t left = model_video_register(video, VID_LAYER_SCROLL_X(layer)) -
                    model_video_register(video, VID_SHIFT_X);
    uint32_t top = model_video_register(video, VID_LAYER_SCROLL_Y(layer)) -
                   model_video_register(video, VID_SHIFT_Y);
    uint32_t last_x = (MODEL_WIDTH >> doubled) - 1;
    uint32_t last_y = (MODEL_HEIGHT >> doubled) - 1;
    for (uint32_t y = 0; y <= last_y; y++) {
        for (uint32_t x = 0; x <= last_x; x += y == 0 || y == last_y ? 1 : last_x) {
            canvas_dot(on,
                       map.left + (int)((left + x) % (MODEL_MAP_COLUMNS * TILE)) * map.pitch / TILE,
                       map.top + (int)((top + y) % (MODEL_MAP_ROWS * TILE)) * map.pitch / TILE,
                       CANVAS_YELLOW);
        }
    }
}

static void view_layer(const model_video *video, int layer, viewer_mouse mouse, canvas *on) {
    begin_page(on, layer ? "Map of layer 1 (F3 again for the affine layer)"
                         : "Map of layer 0 (F3 again for layer 1)");
    grid map = {32, TOP, MODEL_MAP_COLUMNS, MODEL_MAP_ROWS, 9};
    for (int i = 0; i < map.columns * map.rows; i++) {
        draw_cell(on, video, model_video_cell(video, layer, i % map.columns, i / map.columns),
                  grid_box(map, i, map.pitch));
    }
    draw_viewport(on, video, layer, map);
    uint32_t enable = model_video_register(video, VID_ENABLE);
    canvas_print(
        on, map.left, 332, CANVAS_DIM, "%s, at 0x%04X, scrolled to %u,%u as the frame begins",
        enable & (layer ? VID_ENABLE_LAYER1_MASK : VID_ENABLE_LAYER0_MASK) ? "Shown" : "Hidden",
        model_video_register(video, VID_LAYER_MAP(layer)) & VID_LAYER_MAP_PAGE_MASK,
        VID_LAYER_SCROLL_X_PIXELS_OF(model_video_register(video, VID_LAYER_SCROLL_X(layer))),
        VID_LAYER_SCROLL_Y_PIXELS_OF(model_video_register(video, VID_LAYER_SCROLL_Y(layer))));
    int item = grid_item(map, mouse);
    if (item >= 0) {
        canvas_outline(on, grid_box(map, item, map.pitch), CANVAS_WHITE);
        uint32_t cell = model_video_cell(video, layer, item % map.columns, item / map.columns);
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append_printf(text, "Cell %d,%d is 0x%08X\n", item % map.columns,
                               item / map.columns, cell);
        inspector_describe_cell(cell, text);
        draw_cell_details(on, video, cell, text);
    }
}

void viewer_layer_0(const model_video *video, viewer_mouse mouse, canvas *on) {
    view_layer(video, 0, mouse, on);
}

void viewer_layer_1(const model_video *video, viewer_mouse mouse, canvas *on) {
    view_layer(video, 1, mouse, on);
}

static void draw_affine_cell(canvas *on, const model_video *video, uint32_t cell, canvas_box box) {
    int palette = (int)VID_AFFINE_CELL_PALETTE_OF(cell);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int index =
                model_video_affine_index(video, cell, x * TILE / box.width, y * TILE / box.height);
            draw_pixel(on, video, box.x + x, box.y + y, index ? 16 * palette + index : CLEAR);
        }
    }
}

// Marks what the screen shows: both ends of every line's path, and every sixteenth path whole.
// Returns the number of lines that show the layer.
static int draw_affine_paths(canvas *on, const model_affine_path *paths, grid map) {
    enum { LAST_STEP = MODEL_WIDTH / 2 - 1, WHOLE_EVERY = 32 };
    int shown = 0;
    for (const model_affine_path *path = paths; path < paths + MODEL_HEIGHT; path++) {
        if (!path->shown) {
            continue;
        }
        bool whole = shown++ % WHOLE_EVERY == 0 || path == &paths[MODEL_HEIGHT - 1];
        for (int steps = 0; steps <= LAST_STEP; steps += whole ? 1 : LAST_STEP) {
            int x;
            int y;
            if (model_affine_point(path, steps, &x, &y)) {
                canvas_dot(on, map.left + x * map.pitch / TILE, map.top + y * map.pitch / TILE,
                           CANVAS_YELLOW);
            }
        }
    }
    return shown;
}

void viewer_affine(const model_video *video, viewer_mouse mouse, canvas *on) {
    begin_page(on, "Map of the affine layer");
    model_affine_path paths[MODEL_HEIGHT];
    model_affine_path last = affine_paths(video, paths);
    grid map = {32, TOP, MODEL_AFFINE_CELLS, MODEL_AFFINE_CELLS, 6};
    if (!last.shown) {
        canvas_print(on, map.left, TOP, CANVAS_DIM, "No line of this frame shows it");
        return;
    }
    for (int i = 0; i < map.columns * map.rows; i++) {
        uint32_t cell = model_video_affine_cell(video, last.page, i % map.columns, i / map.columns);
        draw_affine_cell(on, video, cell, grid_box(map, i, map.pitch));
    }
    int lines = draw_affine_paths(on, paths, map);
    canvas_print(on, map.left, 430, CANVAS_DIM,
                 "At 0x%04X%s, on %d screen lines. Yellow marks their paths across the map.",
                 VID_AFFINE_MAP_PAGE(last.page), last.wraps ? ", repeated" : "", lines);
    int item = grid_item(map, mouse);
    if (item >= 0) {
        int column = item % map.columns;
        int row = item / map.columns;
        uint32_t cell = model_video_affine_cell(video, last.page, column, row);
        canvas_box box = {436, TOP, ZOOM * TILE, ZOOM * TILE};
        canvas_outline(on, grid_box(map, item, map.pitch), CANVAS_WHITE);
        draw_affine_cell(on, video, cell, box);
        g_autoptr(GString) text = g_string_new(NULL);
        inspector_describe_affine_cell(cell, text);
        canvas_print(on, box.x, box.y + box.height + 12, CANVAS_WHITE, "Cell %d,%d is 0x%08X\n%s",
                     column, row, cell, text->str);
    }
}

viewer *viewer_next_map(viewer *shown) {
    return shown == viewer_layer_0   ? viewer_layer_1
           : shown == viewer_layer_1 ? viewer_affine
           : shown == viewer_affine  ? NULL
                                     : viewer_layer_0;
}

void viewer_palettes(const model_video *video, viewer_mouse mouse, canvas *on) {
    static const char *const kinds[] = {"Tile", "Sprite"};
    begin_page(on, "Palettes, before the effects; a dot marks translucency");
    for (int kind = 0; kind < 2; kind++) {
        const int first = kind * MODEL_SPRITE_COLORS;
        const uint16_t *colors = video->palette + first;
        grid swatches = {34 + 310 * kind, TOP + 30, 16, 16, 17};
        canvas_print(on, swatches.left, TOP + 14, CANVAS_WHITE, "%s palettes", kinds[kind]);
        for (int i = 0; i < MODEL_SPRITE_COLORS; i++) {
            canvas_box box = grid_box(swatches, i, 16);
            canvas_outline(on, box, CANVAS_GRID);
            canvas_fill(on, box, colors[i] & MODEL_RGB);
            if (inspector_palette_entry(video, first + i) & VID_PALETTE_BLEND_MASK) {
                canvas_fill(on, (canvas_box){box.x, box.y, 6, 6}, CANVAS_DARK);
                canvas_fill(on, (canvas_box){box.x + 1, box.y + 1, 4, 4}, CANVAS_WHITE);
            }
            if (i % 16 == 0) {
                canvas_print(on, box.x - 18, box.y + 4, CANVAS_DIM, "%2d", i / 16);
            }
        }
        int item = grid_item(swatches, mouse);
        if (item >= 0) {
            canvas_outline(on, grid_box(swatches, item, 16), CANVAS_WHITE);
            canvas_fill(on, (canvas_box){swatches.left, 358, 48, 48}, colors[item] & MODEL_RGB);
            canvas_print(on, swatches.left + 60, 358, CANVAS_WHITE,
                         "%s palette %d, index %d\n0x%03X%s%s", kinds[kind], item / 16, item % 16,
                         colors[item] & MODEL_RGB, inspector_blend_name(video, first + item),
                         kind == 0 && item == 0 ? ", the backdrop" : "");
        }
    }
}

// Fits a sprite into a square box, enlarged by a whole number or else shrunk.
static void draw_sprite(canvas *on, const model_video *video, model_sprite sprite, canvas_box box) {
    int width = model_sprite_width(sprite);
    int height = model_sprite_height(sprite);
    int longest = width > height ? width : height;
    int size = longest > box.width ? box.width : box.width / longest * longest;
    int palette = MODEL_SPRITE_COLORS + 16 * (int)VID_SPRITE_ACROSS_PALETTE_OF(sprite.across);
    for (int y = 0; y * longest < height * size; y++) {
        for (int x = 0; x * longest < width * size; x++) {
            int index =
                model_video_sprite_index(video, sprite, x * longest / size, y * longest / size);
            bool clear = index == (int)VID_SPRITE_ACROSS_CLEAR_OF(sprite.across);
            draw_pixel(on, video, box.x + x, box.y + y, clear ? CLEAR : palette + index);
        }
    }
}

void viewer_sprites(const model_video *video, viewer_mouse mouse, canvas *on) {
    begin_page(on, "Sprites");
    grid sprites = {34, TOP, 16, MODEL_SPRITES / 16, 25};
    int size = sprites.pitch - 1;
    for (int number = 0; number < MODEL_SPRITES; number++) {
        canvas_box box = grid_box(sprites, number, size);
        canvas_outline(on, box, CANVAS_GRID);
        if (VID_SPRITE_ACROSS_DEPTH_OF(video->sprites[number].across)) {
            draw_sprite(on, video, video->sprites[number], box);
        }
        if (number % sprites.columns == 0) {
            canvas_print(on, 10, box.y + 8, CANVAS_DIM, "%3d", number);
        }
    }
    int number = grid_item(sprites, mouse);
    if (number >= 0) {
        canvas_outline(on, grid_box(sprites, number, size), CANVAS_WHITE);
        draw_sprite(on, video, video->sprites[number], (canvas_box){448, TOP, 180, 180});
        g_autoptr(GString) text = g_string_new(NULL);
        inspector_describe_sprite(video, number, text);
        canvas_print(on, sprites.left, 448, CANVAS_WHITE, "Sprite %d: %s", number, text->str);
    }
}
