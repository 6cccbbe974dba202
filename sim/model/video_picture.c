// The colour of each pixel: what is in front there, and what shows through it.
#include "sim/model/video_picture.h"

#include <stddef.h>

#include "hal/registers.h"
#include "sim/model/video_line.h"

// Translucency

uint16_t model_paint(uint16_t top, uint16_t under) {
    uint32_t blend = VID_PALETTE_BLEND_OF(top);
    uint32_t result = 0;
    for (int shift = 0; shift < 12; shift += 4) {
        uint32_t a = top >> shift & 15;
        uint32_t b = under >> shift & 15;
        uint32_t level =
            blend >= VID_PALETTE_BLEND_LIGHT ? a + b : ((4 - blend) * a + blend * b + 1) / 4;
        result |= (level > 15 ? 15 : level) << shift;
    }
    return (uint16_t)result;
}

static inline uint16_t paint(const model_video *video, int entry, uint16_t under) {
    uint16_t blend = video->palette[entry] & VID_PALETTE_BLEND_MASK;
    return blend && VID_FEATURES_TRANSLUCENCY_OF(video->features)
               ? model_paint(video->colors[entry] | blend, under)
               : video->colors[entry];
}

// Colours

static inline bool sprite_is_over(const line_parts *line, int layer, int at) {
    return line->sprite_depth[at] > line->hides[layer][at];
}

static inline bool sprite_is_in_front(const line_parts *line, int at) {
    bool over_lower = sprite_is_over(line, 0, at);
    bool over_upper = sprite_is_over(line, 1, at); // always worked out, so that there is no branch
    return over_lower && over_upper;
}

// Where both layers are clear this is entry 0, the backdrop.
static inline uint8_t layers_entry(const line_parts *line, int at) {
    return line->entry[1][at] | (line->entry[0][at] & -(line->entry[1][at] == 0));
}

static inline uint16_t front_entry(const line_parts *line, int at) {
    return pick(sprite_is_in_front(line, at), MODEL_SPRITE_COLORS + line->sprite_entry[at],
                layers_entry(line, at));
}

// Paints all that is at a pixel, from the back to the front.
static uint16_t painted_color(const model_video *video, const line_parts *line, int at) {
    const int sprite = MODEL_SPRITE_COLORS + line->sprite_entry[at];
    const int upper = line->entry[1][at];
    uint16_t color = video->colors[line->entry[0][at]];
    if (sprite_is_over(line, 0, at) && !sprite_is_over(line, 1, at)) {
        color = paint(video, sprite, color);
    }
    if (upper != 0) {
        color = video->doubled ? paint(video, upper, color) : video->colors[upper];
    }
    return sprite_is_in_front(line, at) ? paint(video, sprite, color) : color;
}

// TILE pixels with no sprite and nothing translucent. They are often all alike.
static inline void color_layers(const model_video *video, const line_parts *line, int at,
                                uint16_t *restrict colors) {
    uint8_t entries[TILE];
    for (int x = 0; x < TILE; x++) {
        entries[x] = layers_entry(line, at + x);
    }
    const uint64_t alike = EACH_BYTE * entries[0];
    if (load_eight(entries) == alike && load_eight(entries + 8) == alike) {
        for (int x = 0; x < TILE; x++) {
            colors[x] = video->colors[entries[0]];
        }
        return;
    }
    for (int x = 0; x < TILE; x++) {
        colors[x] = video->colors[entries[x]];
    }
}

// TILE pixels of any kind. Only a translucent one needs more than what is in front.
static inline void color_all(const model_video *video, const line_parts *line, int at,
                             uint16_t *restrict colors) {
    uint16_t entries[TILE];
    for (int x = 0; x < TILE; x++) {
        entries[x] = front_entry(line, at + x);
    }
    uint16_t blends = 0;
    for (int x = 0; x < TILE; x++) {
        colors[x] = video->colors[entries[x]];
        blends |= video->palette[entries[x]];
    }
    for (int x = 0; VID_PALETTE_BLEND_OF(blends) && x < TILE; x++) {
        if (VID_PALETTE_BLEND_OF(video->palette[entries[x]])) {
            colors[x] = painted_color(video, line, at + x);
        }
    }
}

static void color_line(const model_video *video, const line_parts *line,
                       uint16_t *restrict colors) {
    for (int x = 0; x < picture_width(video); x += TILE) {
        bool may_blend = video->doubled && !all_zero(&line->entry[1][TILE + x]);
        if (may_blend || !all_zero(&line->sprite_depth[TILE + x])) {
            color_all(video, line, TILE + x, &colors[x]);
        } else {
            color_layers(video, line, TILE + x, &colors[x]);
        }
    }
}

// Lines

// Returns false if the picture is off.
static bool compose(const model_video *video, line_parts *restrict line) {
    if (!VID_ENABLE_PICTURE_OF(model_video_register(video, VID_ENABLE))) {
        return false;
    }
    memset(line, 0, sizeof *line);
    model_draw_layers(video, line);
    model_draw_sprites(video, line);
    return true;
}

void model_picture_line(const model_video *video, uint16_t *pixels) {
    line_parts line;
    if (!compose(video, &line)) {
        memset(pixels, 0, MODEL_WIDTH * sizeof *pixels);
    } else if (video->doubled) {
        uint16_t colors[MODEL_WIDTH];
        color_line(video, &line, colors);
        for (ptrdiff_t x = 0; x < MODEL_WIDTH / 2; x++) {
            pixels[2 * x] = pixels[2 * x + 1] = colors[x];
        }
    } else {
        color_line(video, &line, pixels);
    }
}

model_origin model_picture_origin(const model_video *video, int x) {
    line_parts line;
    if (!compose(video, &line)) {
        return (model_origin){.source = MODEL_BLANK};
    }
    x >>= video->doubled;
    model_origin origin = model_layers_origin(video, &line, x);
    if (sprite_is_in_front(&line, TILE + x)) {
        origin = (model_origin){.source = MODEL_SPRITE,
                                .number = model_sprite_at(video, x),
                                .entry = front_entry(&line, TILE + x)};
    }
    origin.color = painted_color(video, &line, TILE + x);
    return origin;
}
