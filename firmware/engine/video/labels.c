#include "engine/video/labels.h"

#include <string.h>

#include "engine/core/inline.h"
#include "engine/core/log.h"
#include "engine/core/pack.h"
#include "engine/video/fonts.h"
#include "engine/video/palettes.h"
#include "engine/video/sprites.h"
#include "hal/hal.h"

enum { NIBBLES = 0x11111111 };

// A line that is too wide for one sprite is cut between glyphs into *pieces*. In a piece's image, x
// is the width of the line from there on, and y is how many bytes of the text it shows.
enum { WIDEST = 256, PIECE_GLYPHS = 96, WIDEST_GLYPH = 128 };

// Rows are rendered a few at a time, to keep the stack small.
enum { SLICE_ROWS = 8, BAR_ROWS = 16, BAR_STEP = 64 };

static bool in_menu;

void labels_for_menu(bool on) {
    in_menu = on;
}

// ---- Rendering

typedef struct {
    uint16_t image;
    uint8_t x, width;
} placed_glyph;

static uint32_t inked(uint32_t word, unsigned ink) {
    if (ink == TS_BLACK) {
        word &= ~((word & word >> 1 & word >> 2 & ~(word >> 3) & NIBBLES) * 15); // no shadow
    }
    if (ink > TS_WHITE) {
        uint32_t others = word ^ NIBBLES; // a nibble is 0 where the index is 1
        others |= others >> 1;
        word += (~(others | others >> 2) & NIBBLES) * (ink - 1);
    }
    return word;
}

// Each word of a glyph's row lies across two words of the slice.
static void stamp(uint32_t slice[SLICE_ROWS][WIDEST / 8 + 1], const font_record *f,
                  placed_glyph glyph, int top, int rows) {
    uint32_t stride = (f->head.width + 7U) / 8;
    uint32_t pixels[SLICE_ROWS * WIDEST_GLYPH / 8];
    hal_flash_read(f->address + f->head.images.offset +
                       4 * (glyph.image * f->head.image_words + top * stride),
                   pixels, 4 * rows * stride);
    uint32_t scale = 1U << glyph.x % 8 * 4;
    for (int part = 0; part * 8 < glyph.width; part++) {
        for (int row = 0; row < rows; row++) {
            uint64_t moved = (uint64_t)pixels[row * stride + part] * scale;
            slice[row][glyph.x / 8 + part] |= (uint32_t)moved;
            slice[row][glyph.x / 8 + part + 1] |= (uint32_t)(moved >> 32);
        }
    }
}

RARE void render(const image *piece, const font_record *f, const char *text, unsigned ink) {
    placed_glyph glyphs[PIECE_GLYPHS];
    int count = 0;
    int x = 0;
    for (const char *end = text + piece->y; text < end && count < PIECE_GLYPHS;) {
        asset_glyph glyph = font_glyph(f, next_character(&text));
        glyphs[count] = (placed_glyph){glyph.image, (uint8_t)x, glyph.width};
        count += glyph.image != ASSET_NO_GLYPH;
        x += glyph_advance(glyph);
    }
    uint32_t row_bytes = image_row_bytes(piece);
    for (image_band band = {0}; images_next_band(piece, &band);) {
        uint32_t offset = band.offset;
        for (int done = 0; done < band.rows; done += SLICE_ROWS) {
            uint32_t slice[SLICE_ROWS][WIDEST / 8 + 1];
            int rows = ts_min(band.rows - done, SLICE_ROWS);
            for (int row = 0; row < rows; row++) {
                memset(slice[row], 0, row_bytes + 4);
            }
            for (int i = 0; i < count; i++) {
                stamp(slice, f, glyphs[i], band.top + done, rows);
            }
            for (int row = 0; row < rows; row++) {
                for (uint32_t i = 0; i < row_bytes / 4; i++, offset += 4) {
                    hal_video_write(offset, inked(slice[row][i], ink));
                }
            }
        }
    }
}

// ---- Showing

// The font's palette is for this update only, so it goes in a copy of the image.
static void show(image shown, const font_record *f, int x, int y, unsigned style) {
    if (in_menu) {
        palettes_load(MENU_PALETTE, font_palette(f));
    }
    int palette = in_menu                     ? MENU_PALETTE
                  : style & STYLE_HAS_PALETTE ? 0
                                              : palettes_get(SPRITE_BANK, font_palette(f));
    if (palette == NO_PALETTE) {
        log_drop("a label or a bar, for want of a sprite palette");
        return;
    }
    shown.colors = (uint8_t)(palette % BANK_SIZE);
    sprites_add_rendered(&shown, x, y,
                         style & (TS_BEHIND | TS_BETWEEN) ? style : style | TS_ON_TOP);
}

// Returns false if there is no room, and sets `fresh` if the pixels are yet to be written.
static bool have_room(image *im, bool *fresh) {
    im->seen |= IMAGE_DRAWN | IMAGE_SHOWN_NOW;
    *fresh = im->grain == 0;
    return !*fresh || sprites_find_room(im);
}

// ---- Labels

typedef struct {
    int x, y;
    unsigned style;
    const font_record *font;
    int width; // the result
} placing;

RARE image measured(const font_record *f, const char *text, const char *end) {
    int width = 0;
    int piece_width = 0;
    const char *piece_end = text;
    for (const char *next = text; next < end;) {
        bool whole_so_far = piece_end == next;
        width += glyph_advance(font_glyph(f, next_character(&next)));
        if (whole_so_far && width <= WIDEST && next - text <= PIECE_GLYPHS) {
            piece_width = width;
            piece_end = next;
        }
    }
    return (image){.x = (int16_t)ts_min(width, INT16_MAX),
                   .y = (int16_t)((piece_end != text ? piece_end : end) - text),
                   .last_column = (uint8_t)(ts_max(piece_width, 1) - 1),
                   .last_row = (uint8_t)(f->head.height - 1)};
}

// The first piece of a line. It is `spare` itself if there is no record for it.
static image *first_piece(const font_record *f, const char *text, const char *end, unsigned ink,
                          image *spare) {
    uint32_t key = rom_checksum_step(ROM_CHECKSUM_START, f->id << 3 | ink);
    for (const char *next = text; next < end; next++) {
        key = rom_checksum_step(key, (uint8_t)*next);
    }
    image *piece = images_find(key | IMAGE_RENDERED);
    if (piece) {
        return piece;
    }
    *spare = measured(f, text, end);
    piece = sprites_new_image(key | IMAGE_RENDERED);
    if (!piece) {
        return spare;
    }
    piece->x = spare->x;
    piece->y = spare->y;
    piece->last_column = spare->last_column;
    piece->last_row = spare->last_row;
    return piece;
}

static void put_piece(image *piece, const font_record *f, const char *text, ts_point at,
                      unsigned style) {
    bool fresh = false;
    if (style & TS_HIDDEN || !sprites_would_show(piece, at.x, at.y)) {
        return;
    }
    if (!have_room(piece, &fresh)) {
        log_drop("the label \"%.24s\", for want of VRAM", text);
        return;
    }
    if (fresh) {
        render(piece, f, text, style & STYLE_INK);
    }
    show(*piece, f, at.x, at.y, style);
}

static void put_label(const char *text, void *context) {
    placing *at = context;
    const font_record *f = at->font;
    for (int y = at->y; *text; text += *text == '\n', y += f->head.height) {
        const char *end = text + strcspn(text, "\n");
        for (int width = -1; text < end;) {
            image spare;
            image *piece = first_piece(f, text, end, at->style & STYLE_INK, &spare);
            width = width < 0 ? piece->x : width;
            at->width = ts_max(at->width, width);
            int x = at->style & TS_FLIP_H ? piece->x - piece->last_column - 1 : width - piece->x;
            int bytes = piece->y;
            if (piece != &spare) {
                put_piece(piece, f, text,
                          (ts_point){labels_aligned(at->x, width, at->style) + x, y}, at->style);
            }
            text += bytes;
        }
    }
}

int labels_put(const font_record *f, const char *text, int x, int y, unsigned style) {
    placing at = {x, y, style, f, 0};
    put_label(text, &at);
    return at.width;
}

int ts_label(int x, int y, unsigned style, const char *format, ...) {
    placing at = {x, y, style, in_menu ? font_of_kit(style) : font_for(style), 0};
    va_list arguments;
    va_start(arguments, format);
    format_for(put_label, &at, format, arguments);
    va_end(arguments);
    return at.width;
}

// ---- Bars

// A run of one colour, which serves as a bar of any shape that takes no more words.
static image *bar_image(unsigned ink, int width, int height) {
    uint32_t steps = (uint32_t)(ts_min(width, WIDEST) + BAR_STEP - 1) / BAR_STEP;
    uint32_t rows = (uint32_t)ts_min(height + 3, BAR_ROWS) & ~3U;
    uint32_t key = IMAGE_RENDERED | rows << 8 | steps << 3 | ink;
    image *bar = images_find(key);
    if (!bar && !(bar = sprites_new_image(key))) {
        return NULL;
    }
    bar->last_column = (uint8_t)(steps * BAR_STEP - 1);
    bar->last_row = (uint8_t)(rows - 1);
    bool fresh = false;
    if (!have_room(bar, &fresh)) {
        log_drop("a bar, for want of VRAM");
        return NULL;
    }
    if (fresh) {
        image_band first = {0};
        images_next_band(bar, &first);
        hal_video_fill(first.offset, NIBBLES * ink, first.rows * image_row_bytes(bar) / 4);
    }
    return bar;
}

// A big one is several sprites. Only the part that is near the screen is drawn.
void ts_bar(int x, int y, int width, int height, unsigned style) {
    enum { REACH = 2048 };
    x = labels_aligned(x, width, style);
    int right = (int)((int64_t)x + width > REACH ? REACH : x + width);
    int bottom = (int)((int64_t)y + height > REACH ? REACH : y + height);
    x = ts_max(x, -REACH);
    y = ts_max(y, -REACH);
    if (x >= right || y >= bottom || style & TS_HIDDEN) {
        return;
    }
    const image *bar =
        bar_image(style & STYLE_INK ? style & STYLE_INK : TS_WHITE, right - x, bottom - y);
    image_band first = {0};
    for (int top = y; bar && top < bottom; top += first.rows) {
        if (first.rows == 0) {
            images_next_band(bar, &first);
        }
        for (int left = x; left < right; left += WIDEST) {
            image part = {.last_column = (uint8_t)(ts_min(right - left, WIDEST) - 1),
                          .last_row = (uint8_t)(ts_min(bottom - top, first.rows) - 1),
                          .grain = bar->grain};
            if (sprites_would_show(&part, left, top)) {
                show(part, font_of_kit(TS_SMALL), left, top, style);
            }
        }
    }
}
