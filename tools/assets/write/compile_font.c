// Compiles a font into its records.
#include "tools/assets/color/palette.h"
#include "tools/assets/compilers.h"
#include "tools/assets/font/font.h"

// The font's drawings, scaled.
typedef struct {
    int width, height;
    shade *pixels; // of each image in turn
    int *widths;   // likewise
    int image_count;
} font;

static shade *pixels_of(const font *f, int number) {
    return &f->pixels[(size_t)number * (size_t)f->width * (size_t)f->height];
}

static asset_glyph glyph_of(const font *f, font_character c, int scale) {
    uint8_t advance = (uint8_t)MIN(c.advance * scale, UINT8_MAX);
    return c.drawing == FONT_NO_DRAWING
               ? (asset_glyph){c.code, ASSET_NO_GLYPH, 0, advance}
               : (asset_glyph){c.code, (uint16_t)c.drawing, (uint8_t)f->widths[c.drawing], advance};
}

static asset_list write_glyphs(const font *f, const font_face *face, int scale, blob *out) {
    GArray *glyphs = job_array(out->job, sizeof(asset_glyph));
    for (guint i = 0; i < face->characters->len; i++) {
        asset_glyph glyph = glyph_of(f, g_array_index(face->characters, font_character, i), scale);
        g_array_append_val(glyphs, glyph);
    }
    return blob_add_array(out, glyphs);
}

// Text in an ink shows that entry of its font's palette in place of entry 1. So the kit's inks go
// in entries 2 to 7, and the font's other colours move up past them, unless they are too many.
static void add_inks(asset_palette *palette, GArray *words) {
    static const uint16_t inks_after_white[] = {0xFD3, 0xF55, 0x6E6, 0x5DF, 0x99A, 0x001};
    enum { FIRST = 2, COUNT = G_N_ELEMENTS(inks_after_white) };
    uint32_t *word = (uint32_t *)(void *)words->data;
    for (guint i = 0; i < 8 * words->len; i++) {
        if ((word[i / 8] >> i % 8 * 4 & 15) + COUNT >= ASSET_PALETTE_COLORS) {
            return;
        }
    }
    for (guint i = 0; i < 8 * words->len; i++) {
        if ((word[i / 8] >> i % 8 * 4 & 15) >= FIRST) {
            word[i / 8] += (uint32_t)COUNT << i % 8 * 4;
        }
    }
    for (int i = ASSET_PALETTE_COLORS - 1; i >= FIRST; i--) {
        palette->color[i] =
            i >= FIRST + COUNT ? palette->color[i - COUNT] : inks_after_white[i - FIRST];
    }
}

void compile_font(job *j, const request *r, bytes file, blob *out) {
    const font_face face = font_read(j, r, file);
    font f = {face.width * r->scale, face.height * r->scale,
              .image_count = (int)face.drawings->len};
    size_t area = (size_t)f.width * (size_t)f.height;
    f.pixels = job_alloc(j, face.drawings->len * area, sizeof(shade));
    f.widths = job_alloc(j, face.drawings->len, sizeof(int));
    for (int i = 0; i < f.image_count; i++) {
        const font_drawing *drawing = &g_array_index(face.drawings, font_drawing, i);
        image_copy_shades(drawing->image, drawing->source, r->scale, pixels_of(&f, i), f.width);
        f.widths[i] = drawing->source.width * r->scale;
    }
    piece all = {.pixels = f.pixels, .count = (size_t)f.image_count * area};
    palette_set set = palettes_pack(
        j, &all, 1, (palette_budget){.limit = face.banks ? MAX_PALETTES : 1}, face.banks);
    palettes_report(j, &set, &all, 1, "font");

    GArray *words = job_array(j, sizeof(uint32_t));
    palettes_encode_rows(&set, all.palette, f.pixels, f.width, f.height * f.image_count, words);
    asset_font head = {
        .width = (uint8_t)f.width,
        .height = (uint8_t)f.height,
        .space = glyph_of(&f, g_array_index(face.characters, font_character, 0), r->scale).advance,
        .image_words = (uint32_t)(ceil_div(f.width, 8) * f.height),
        .palette = set.palette[all.palette]};
    if (!face.banks) {
        add_inks(&head.palette, words);
    }
    blob_add(out, NULL, 1, sizeof head);
    head.glyphs = write_glyphs(&f, &face, r->scale, out);
    head.images = (asset_list){blob_add_array(out, words).offset, (uint32_t)f.image_count};
    blob_set_head(out, &head, sizeof head);
}
