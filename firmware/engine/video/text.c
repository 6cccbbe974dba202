// Text made of cells. A glyph is a tile like any other.
#include "engine/core/log.h"
#include "engine/core/pack.h"
#include "engine/core/scene.h"
#include "engine/video/cells.h"
#include "engine/video/fonts.h"
#include "engine/video/names.h"
#include "engine/video/tiles.h"

typedef struct {
    int layer, column, row;
    unsigned style;
} placing;

ts_cell ts_block(ts_ink ink) {
    return names_cell(&(look){0, font_palette(font_of_kit(0)), TS_REPLACE(0, ink_checked(ink))});
}

static int line_length(const char *text) {
    int length = 0;
    for (; *text && *text != '\n'; length++) {
        next_character(&text);
    }
    return length;
}

static uint32_t bits_for(unsigned style) {
    uint32_t bits =
        (style & TS_OVER) | (style & STYLE_INK ? TS_REPLACE(TS_WHITE, style & STYLE_INK) : 0);
    if (style & TS_OPAQUE) {
        return bits | TS_REPLACE2(0, TS_BLACK);
    }
    return (style & STYLE_INK) == TS_BLACK ? bits | TS_REPLACE2(TS_BLACK, 0) : bits; // no shadow
}

static look glyph_look(const font_record *f, uint32_t character, unsigned style) {
    uint32_t record = font_glyph_record(f, character);
    if (record == 0) {
        return style & TS_OPAQUE ? (look){0, font_palette(f), bits_for(style)} : (look){0};
    }
    if (!asset_font_fits_cells(&f->head)) {
        ts_stop("%s is over 16x16, too big for cells: use ts_label", pack_name(f->id));
    }
    return (look){source_of_glyph(record), font_palette(f), bits_for(style)};
}

static void put_text(const char *text, void *context) {
    const placing *at = context;
    const font_record *f = font_for(0);
    for (int row = at->row; *text; text += *text == '\n', row++) {
        int column = at->column;
        if (at->style & (TS_CENTER | TS_ALIGN_RIGHT)) {
            int length = line_length(text);
            column -= at->style & TS_CENTER ? length / 2 : length - 1;
        }
        while (*text && *text != '\n') {
            look cell = glyph_look(f, next_character(&text), at->style);
            cells_set(at->layer, column++, row, &cell);
        }
    }
}

void ts_text(int layer, int column, int row, unsigned style, const char *format, ...) {
    if (layer != TS_STRIP) {
        scene_refuse_if_pushed("text in cells");
    }
    va_list arguments;
    va_start(arguments, format);
    format_for(put_text, &(placing){layer, column, row, style}, format, arguments);
    va_end(arguments);
}
