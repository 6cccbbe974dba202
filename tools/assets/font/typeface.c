// A font that FreeType draws, in one colour and with no smoothing.
#include <math.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BITMAP_H

#include "tools/assets/font/glyphs.h"

enum { USUAL_PIXELS = 12, LEAST_GRID = 5, MOST_GRID = 32, MAX_GLYPHS = 16384, ONE_PIXEL = 64 };

static const double GRID_SLACK = 0.05; // pixels, as a font rounds its corners to whole units

typedef struct {
    FT_Library library;
    FT_Face face;
    FT_Bitmap levels; // the glyph in hand, at a byte a pixel
} typeface;

static void typeface_free(void *thing) {
    typeface *t = thing;
    FT_Bitmap_Done(t->library, &t->levels);
    FT_Done_FreeType(t->library);
    g_free(t);
}

static typeface *typeface_open(job *j, bytes file) {
    typeface *t = job_own(j, g_new0(typeface, 1), typeface_free);
    if (FT_Init_FreeType(&t->library) ||
        FT_New_Memory_Face(t->library, file.data, (FT_Long)file.size, 0, &t->face)) {
        job_refuse(j, "this is not an image, nor a TTF, OTF or BDF font, or it is damaged. Name "
                      "such a file.");
    }
    return t;
}

// A font with no Unicode table, as some BDF files are, is trusted to begin with ASCII.
static FT_UInt glyph_index(FT_Face face, gunichar code) {
    if (!face->charmap && face->num_charmaps) {
        FT_Set_Charmap(face, face->charmaps[0]);
    }
    bool unicode = face->charmap && face->charmap->encoding == FT_ENCODING_UNICODE;
    return unicode || code < 0x80 ? FT_Get_Char_Index(face, code) : 0;
}

// ---- The size

static bool is_on_grid(FT_Face face, FT_Pos units, int size) {
    double pixels = (double)units * size / face->units_per_EM;
    return fabs(pixels - round(pixels)) < GRID_SLACK;
}

static bool fits_grid(FT_Face face, int size) {
    for (const char *c = "AS2ag"; *c; c++) {
        FT_UInt index = glyph_index(face, (gunichar)*c);
        if (!index || FT_Load_Glyph(face, index, FT_LOAD_NO_SCALE)) {
            return false;
        }
        for (int i = 0; i < face->glyph->outline.n_points; i++) {
            FT_Vector point = face->glyph->outline.points[i];
            if (!is_on_grid(face, point.x, size) || !is_on_grid(face, point.y, size)) {
                return false;
            }
        }
    }
    return true;
}

// A pixel font that comes as outlines is sharp only at its own size, where every corner is on the
// grid. Returns that size, or 0 for any other font.
static int grid_size(FT_Face face) {
    for (int size = LEAST_GRID; size <= MOST_GRID; size++) {
        if (fits_grid(face, size)) {
            return size;
        }
    }
    return 0;
}

static void choose_bitmaps(job *j, const request *r, FT_Face face) {
    GString *sizes = job_string(j);
    for (int i = 0; i < face->num_fixed_sizes; i++) {
        long size = (face->available_sizes[i].y_ppem + ONE_PIXEL / 2) / ONE_PIXEL;
        if ((!r->pixels || r->pixels == size) && FT_Select_Size(face, i) == 0) {
            return;
        }
        g_string_append_printf(sizes, "%s%ld", i ? ", " : "", size);
    }
    job_refuse(j,
               "this font is made of bitmaps, whose size is %s. Drop the option pixels; scale=N "
               "enlarges them.",
               sizes->str);
}

// Returns how to load glyphs at that size.
static FT_Int32 choose_size(job *j, const request *r, FT_Face face) {
    FT_Int32 flags = FT_LOAD_TARGET_MONO;
    if (!FT_IS_SCALABLE(face)) {
        choose_bitmaps(j, r, face);
        return flags;
    }
    int own = grid_size(face);
    int pixels = r->pixels ? r->pixels : own ? own : USUAL_PIXELS;
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)pixels)) {
        job_refuse(j, "this font cannot be drawn at %d pixels. Try another size.", pixels);
    }
    return own && pixels % own == 0 ? flags | FT_LOAD_NO_HINTING : flags;
}

// ---- Glyphs

typedef struct {
    font_character character;
    image *image; // NULL for a blank
    rect box;     // from the pen, on the baseline
} glyph;

static image *image_of(job *j, const char *path, const FT_Bitmap *levels) {
    image *im = image_new(j, path, levels->width, levels->rows);
    for (int y = 0; y < im->height; y++) {
        const uint8_t *row = levels->buffer + (ptrdiff_t)y * levels->pitch;
        for (int x = 0; x < im->width; x++) {
            if (2 * row[x] >= levels->num_grays) {
                im->pixels[y * im->width + x] = (rgba){255, 255, 255, 255};
            }
        }
    }
    return im;
}

// No glyph may start left of the pen, so one that would is moved, and takes that much more room.
static glyph draw_glyph(job *j, const request *r, typeface *t, gunichar code, FT_Int32 flags) {
    FT_GlyphSlot slot = t->face->glyph;
    bool loaded = FT_Load_Glyph(t->face, glyph_index(t->face, code), flags) == 0;
    if (loaded) {
        FT_Pos side =
            MAX(MAX(slot->metrics.width, slot->metrics.height), slot->advance.x) / ONE_PIXEL;
        font_check_size(j, r, &(font_face){.width = (int)MIN(side, INT16_MAX)});
    }
    if (!loaded || FT_Render_Glyph(slot, FT_RENDER_MODE_MONO) ||
        FT_Bitmap_Convert(t->library, &slot->bitmap, &t->levels, 1)) {
        job_refuse(j, "the font's glyph for U+%04X is damaged. Use another font.", code);
    }
    glyph g = {.character = {code, FONT_NO_DRAWING,
                             (int)MAX((slot->advance.x + ONE_PIXEL / 2) / ONE_PIXEL, 0)}};
    image *im = image_of(j, r->path, &t->levels);
    if (image_trim(im, (rect){0, 0, im->width, im->height}).width) {
        g.image = im;
        g.character.advance += CLAMP(-slot->bitmap_left, 0, FONT_MAX_SIDE);
        g.box = (rect){CLAMP(slot->bitmap_left, 0, INT16_MAX),
                       -CLAMP(slot->bitmap_top, INT16_MIN, INT16_MAX), im->width, im->height};
    }
    return g;
}

// Puts a glyph on a line that reaches from `top` to the face's height below it.
static void add_glyph(job *j, glyph g, int top, font_face *face) {
    if (g.image) {
        int width = MAX(g.box.x + g.box.width, g.character.advance);
        image *im = image_new(j, g.image->path, width, face->height);
        for (int y = 0; y < g.box.height; y++) {
            for (int x = 0; x < g.box.width; x++) {
                im->pixels[(g.box.y - top + y) * width + g.box.x + x] = image_at(g.image, x, y);
            }
        }
        g.character.drawing = (int)face->drawings->len;
        g_array_append_vals(face->drawings, &(font_drawing){im, {0, 0, width, face->height}}, 1);
    }
    g_array_append_val(face->characters, g.character);
}

void font_read_typeface(job *j, const request *r, bytes file, const GArray *wanted,
                        font_face *face) {
    typeface *t = typeface_open(j, file);
    if (r->size.x || r->margin || r->spacing || r->indexed || r->clear || r->gap != 1) {
        job_refuse(
            j, "size, margin, spacing, gap, indexed and clear are options for a font that is an "
               "image. Set this one's size with pixels=N.");
    }
    if (wanted->len > MAX_GLYPHS) {
        job_refuse(j, "the game uses %u characters, and the limit is %d. List fewer in chars.",
                   wanted->len, MAX_GLYPHS);
    }
    FT_Int32 flags = choose_size(j, r, t->face);
    const FT_Size_Metrics *metrics = &t->face->size->metrics;
    GArray *glyphs = job_array(j, sizeof(glyph));
    rect trimmed = {0};
    for (guint i = 0; i < wanted->len; i++) {
        gunichar code = g_array_index(wanted, gunichar, i);
        glyph g = {.character = {code, FONT_NO_DRAWING, ceil_div(metrics->y_ppem, 3)}};
        if (glyph_index(t->face, code)) {
            g = draw_glyph(j, r, t, code, flags);
        } else if (code != ' ') {
            continue;
        }
        g.character.advance = code == ' ' && r->space ? r->space : g.character.advance;
        trimmed = rect_around(trimmed, g.box);
        face->width =
            MAX(face->width, g.image ? MAX(g.box.x + g.box.width, g.character.advance) : 1);
        g_array_append_val(glyphs, g);
    }
    if (!trimmed.height) {
        job_refuse(j, "the font has none of the game's characters. Use another.");
    }
    // Bitmaps come with the height of their line. Outlines ask for far more room than a small
    // screen has, so they get what their glyphs take, and one row between lines.
    rect line = {0, trimmed.y, 1, trimmed.height + (trimmed.height * r->scale != ASSET_TILE_SIZE)};
    if (!FT_IS_SCALABLE(t->face)) {
        int above = (int)CLAMP(metrics->ascender / ONE_PIXEL, 0, INT16_MAX);
        int below = (int)CLAMP(-metrics->descender / ONE_PIXEL, 0, INT16_MAX);
        line = rect_around(trimmed, (rect){0, -above, 1, above + below});
    }
    face->height = line.height;
    font_check_size(j, r, face);
    for (guint i = 0; i < glyphs->len; i++) {
        add_glyph(j, g_array_index(glyphs, glyph, i), line.y, face);
    }
}
