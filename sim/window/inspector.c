#include "sim/window/inspector.h"

#include "hal/registers.h"
#include "sim/window/vram_use.h"

enum {
    UNITS_PER_DOT = 4,
    SPRITE_METER_WIDTH = MODEL_LINE_UNITS / UNITS_PER_DOT,
    CPU_METER_HEIGHT = 50,
    VRAM_METER_HEIGHT = 26
};

static void pass_lines(model_video *video, int count) {
    model_video_begin_frame(video);
    for (int y = 0; y < count; y++) {
        model_video_line(video, NULL);
    }
}

void inspector_follow(inspector *console, const machine_frame *frame) {
    pass_lines(&console->video, MODEL_HEIGHT); // the last picture, for what its raster list wrote
    for (size_t i = 0; i < frame->write_count; i++) {
        model_video_write(&console->video, frame->writes[i].offset, frame->writes[i].value);
    }
    size_t slot = console->frames++ % INSPECTOR_HISTORY;
    console->history[slot].busy = frame->cpu_busy;
    console->history[slot].late = frame->late;
}

static void describe_flips(bool horizontal, bool vertical, GString *text) {
    g_string_append_printf(text, "%s%s", horizontal ? ", flip H" : "", vertical ? ", flip V" : "");
}

static void describe_replacement(uint32_t from, uint32_t to, GString *text) {
    if (from != to) {
        g_string_append_printf(text, ", index %u as %u", from, to);
    }
}

void inspector_describe_cell(uint32_t cell, GString *text) {
    g_string_append_printf(text, "tile %u, palette %u", VID_CELL_TILE_OF(cell),
                           VID_CELL_PALETTE_OF(cell));
    describe_flips(VID_CELL_FLIP_H_OF(cell), VID_CELL_FLIP_V_OF(cell), text);
    if (VID_CELL_TURNS_OF(cell)) {
        g_string_append_printf(text, ", turned %u", 90 * VID_CELL_TURNS_OF(cell));
    }
    describe_replacement(VID_CELL_FROM1_OF(cell), VID_CELL_TO1_OF(cell), text);
    describe_replacement(VID_CELL_FROM2_OF(cell), VID_CELL_TO2_OF(cell), text);
    g_string_append(text, VID_CELL_OVER_OF(cell) ? ", over sprites" : "");
}

void inspector_describe_affine_cell(uint32_t cell, GString *text) {
    g_string_append_printf(text, "tile %u, palette %u", VID_AFFINE_CELL_TILE_OF(cell),
                           VID_AFFINE_CELL_PALETTE_OF(cell));
    describe_flips(VID_AFFINE_CELL_FLIP_H_OF(cell), VID_AFFINE_CELL_FLIP_V_OF(cell), text);
    g_string_append_printf(text, "%s%s", VID_AFFINE_CELL_SWAP_OF(cell) ? ", x and y swapped" : "",
                           VID_AFFINE_CELL_COPY_OF(cell) != (uint16_t)cell ? "; ITS HALVES DIFFER"
                                                                           : "");
}

uint16_t inspector_palette_entry(const model_video *video, int entry) {
    bool translucency = VID_FEATURES_TRANSLUCENCY_OF(video->features);
    return translucency ? video->palette[entry] : video->palette[entry] & MODEL_RGB;
}

const char *inspector_blend_name(const model_video *video, int entry) {
    static const char *const alphas[] = {"", ", 75% opaque", ", 50% opaque", ", 25% opaque"};
    uint32_t blend = VID_PALETTE_BLEND_OF(inspector_palette_entry(video, entry));
    return blend < VID_PALETTE_BLEND_LIGHT ? alphas[blend] : ", added as light";
}

static int with_sign(uint32_t field, int range) {
    return (int)field - ((int)field >= range / 2 ? range : 0);
}

void inspector_describe_sprite(const model_video *video, int number, GString *text) {
    static const char *const depths[] = {"off", "behind", "between the layers", "in front"};
    const model_sprite sprite = video->sprites[number];
    const uint32_t depth = VID_SPRITE_ACROSS_DEPTH_OF(sprite.across);
    const bool on_top = depth != 0 && VID_SPRITE_ACROSS_ON_TOP_OF(sprite.across) &&
                        VID_FEATURES_ON_TOP_OF(video->features);
    g_string_append_printf(
        text, "%dx%d at %d,%d, %s, palette %u, clear %u, image 0x%04X", model_sprite_width(sprite),
        model_sprite_height(sprite), with_sign(VID_SPRITE_ACROSS_X_OF(sprite.across), 2048),
        with_sign(VID_SPRITE_DOWN_Y_OF(sprite.down), 1024), on_top ? "on top" : depths[depth],
        VID_SPRITE_ACROSS_PALETTE_OF(sprite.across), VID_SPRITE_ACROSS_CLEAR_OF(sprite.across),
        4 * VID_SPRITE_DOWN_WORD_OF(sprite.down));
    describe_flips(VID_SPRITE_ACROSS_FLIP_H_OF(sprite.across),
                   VID_SPRITE_ACROSS_FLIP_V_OF(sprite.across), text);
}

static void describe_origin(const model_video *video, model_origin origin, GString *text) {
    if (origin.source == MODEL_BLANK) {
        g_string_append(text, "The picture is off");
        return;
    }
    bool may_blend = origin.source == MODEL_SPRITE ||
                     (origin.source == MODEL_CELL && origin.number == 1 && video->doubled);
    g_string_append_printf(text, "colour 0x%03X, index %d%s\n", origin.color, origin.entry % 16,
                           may_blend ? inspector_blend_name(video, origin.entry) : "");
    if (origin.source == MODEL_BACKDROP) {
        g_string_append(text, "The backdrop");
    } else if (origin.source == MODEL_CELL) {
        g_string_append_printf(text, "Layer %d, cell %d,%d: ", origin.number, origin.column,
                               origin.row);
        inspector_describe_cell(origin.cell, text);
    } else if (origin.source == MODEL_AFFINE_CELL) {
        g_string_append_printf(text, "The affine layer, cell %d,%d: ", origin.column, origin.row);
        inspector_describe_affine_cell(origin.cell, text);
    } else {
        g_string_append_printf(text, "Sprite %d: ", origin.number);
        inspector_describe_sprite(video, origin.number, text);
    }
}

void inspector_explain(const inspector *console, int x, int y, canvas_place place, canvas *on) {
    g_autofree model_video *video = g_memdup2(&console->video, sizeof *video);
    pass_lines(video, y + 1);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "Pixel %d,%d: ", x, y);
    describe_origin(video, model_video_origin(video, x), text);
    canvas_outline(on, (canvas_box){x - 2, y - 2, 5, 5}, CANVAS_WHITE);
    canvas_outline(on, (canvas_box){x - 3, y - 3, 7, 7}, CANVAS_DARK);
    canvas_panel(on, place, CANVAS_WHITE, text->str);
}

static uint16_t load_color(double share, bool over) {
    return over ? CANVAS_RED : share > 0.75 ? CANVAS_YELLOW : CANVAS_GREEN;
}

// A bar on each line, from the right edge. Returns the fullest line, and counts those that
// overflow.
static model_line draw_sprite_meter(const inspector *console, canvas *on, int *overflows) {
    int budget_x = MACHINE_WIDTH - SPRITE_METER_WIDTH - 1;
    canvas_shade(on, (canvas_box){budget_x, 0, MACHINE_WIDTH - budget_x, MACHINE_HEIGHT});
    canvas_fill(on, (canvas_box){budget_x, 0, 1, MACHINE_HEIGHT}, CANVAS_DIM);
    g_autofree model_video *video = g_memdup2(&console->video, sizeof *video);
    model_line fullest = {0};
    model_video_begin_frame(video);
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        model_line line = model_video_line(video, NULL);
        int width = (line.units + UNITS_PER_DOT - 1) / UNITS_PER_DOT;
        canvas_fill(on, (canvas_box){MACHINE_WIDTH - width, y, width, 1},
                    load_color((double)line.units / MODEL_LINE_UNITS, line.overflow));
        fullest = line.units > fullest.units ? line : fullest;
        *overflows += line.overflow;
    }
    return fullest;
}

// A bar for each recent frame. The top of the box is a whole frame.
static void draw_cpu_meter(const inspector *console, canvas *on, int left, int top) {
    canvas_outline(on, (canvas_box){left, top, 2 * INSPECTOR_HISTORY, CPU_METER_HEIGHT},
                   CANVAS_DIM);
    float busy = 0;
    float most = 0;
    int late_frames = 0;
    for (int age = 0; age < INSPECTOR_HISTORY; age++) {
        size_t slot = (console->frames + age) % INSPECTOR_HISTORY;
        bool late = console->history[slot].late;
        busy = console->history[slot].busy;
        most = MAX(most, busy);
        late_frames += late;
        int height = (int)(busy * CPU_METER_HEIGHT + 0.5F);
        canvas_fill(on, (canvas_box){left + 2 * age, top + CPU_METER_HEIGHT - height, 2, height},
                    load_color(busy, late));
    }
    canvas_print(on, left, top - CANVAS_LINE_HEIGHT - 2, CANVAS_WHITE,
                 "CPU %.0f%% of a frame, peak %.0f%%, %d late", 100 * busy, 100 * most,
                 late_frames);
}

// One bar, with a stretch for each thing that the picture uses VRAM for.
static void draw_vram_meter(const inspector *console, canvas *on, int left, int top) {
    enum { WIDTH = 2 * INSPECTOR_HISTORY, BYTES = 4 * MODEL_VRAM_WORDS };
    g_autofree vram_use *use = vram_use_of(&console->video);
    canvas_box bar = {left, top + CANVAS_LINE_HEIGHT + 2, WIDTH, 6};
    canvas_outline(on, bar, CANVAS_DIM);
    int used = 0;
    for (int role = 0; role < VRAM_IDLE; role++) {
        bar.x = left + used * WIDTH / BYTES;
        used += use->bytes[role];
        bar.width = left + used * WIDTH / BYTES - bar.x;
        canvas_fill(on, bar, vram_role_color(role));
    }
    canvas_print(on, left, top, CANVAS_WHITE, "VRAM %d%%: %d of %d bytes on show",
                 100 * used / BYTES, used, BYTES);
}

void inspector_draw_meters(const inspector *console, bool has_cpu, canvas *on) {
    int overflows = 0;
    model_line fullest = draw_sprite_meter(console, on, &overflows);
    canvas_box box = {0, 0, 2 * INSPECTOR_HISTORY + 16, 46 + (has_cpu ? CPU_METER_HEIGHT + 6 : 0)};
    box.x = MACHINE_WIDTH - SPRITE_METER_WIDTH - 1 - box.width;
    int vram_top = box.height;
    box.height += VRAM_METER_HEIGHT;
    canvas_shade(on, box);
    draw_vram_meter(console, on, box.x + 8, vram_top);
    canvas_print(on, box.x + 8, 6, overflows ? CANVAS_RED : CANVAS_WHITE,
                 "Fullest line: %d sprite pixels\n%d of %d units, %d lines over",
                 fullest.sprite_pixels, fullest.units, MODEL_LINE_UNITS, overflows);
    if (has_cpu) {
        draw_cpu_meter(console, on, box.x + 8, 45);
    } else {
        canvas_print(on, box.x + 8, 32, CANVAS_DIM, "CPU time shows without --native");
    }
}
