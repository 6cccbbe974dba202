// A font that is drawn as an image of equal squares.
#include "tools/assets/font/glyphs.h"

enum { USUAL_COLUMNS = 16, LAST_USUAL = 0xFF };

static int blank_width(const request *r, const font_face *face) {
    if (r->space) {
        return r->space;
    }
    return r->proportional ? ceil_div(face->width, 2) : face->width;
}

static void cut_glyph(const request *r, const image *im, rect source, gunichar code,
                      font_face *face) {
    rect trimmed = image_trim(im, source);
    font_character c = {code, FONT_NO_DRAWING, blank_width(r, face)};
    if (trimmed.width) {
        source =
            r->proportional ? (rect){trimmed.x, source.y, trimmed.width, source.height} : source;
        c.drawing =
            (int)g_array_append_vals(face->drawings, &(font_drawing){im, source}, 1)->len - 1;
        c.advance = source.width + (r->proportional ? r->gap : 0);
    }
    if (trimmed.width || code == ' ') {
        g_array_append_val(face->characters, c);
    }
}

void font_read_image(job *j, const request *r, bytes file, font_face *face) {
    if (r->pixels) {
        job_refuse(j, "the option pixels is for TTF, OTF and BDF. For an image, use size=WxH.");
    }
    image_options options = squares_image_options(j, r);
    const image *im = image_decode(j, r->path, file, &options);
    int usual = (im->width - 2 * r->margin + r->spacing) / USUAL_COLUMNS - r->spacing;
    square_layout layout = squares_for(j, r, im, (pair){usual, usual});
    int squares = layout.columns * layout.rows;
    face->width = layout.width;
    face->height = layout.height;
    face->banks = options.banks;
    font_check_size(j, r, face);
    if (r->chars && g_utf8_strlen(r->chars, -1) > squares) {
        job_refuse(j, "chars names %ld glyphs, and the image has %d of %dx%d. Check size=WxH.",
                   g_utf8_strlen(r->chars, -1), squares, layout.width, layout.height);
    }
    GHashTable *seen = job_table(j, NULL, NULL);
    const char *next = r->chars;
    for (int square = 0; next ? *next : square < squares && ' ' + square <= LAST_USUAL; square++) {
        gunichar code = next ? g_utf8_get_char(next) : (gunichar)(' ' + square);
        next = next ? g_utf8_next_char(next) : NULL;
        if (code >= ' ' && g_hash_table_add(seen, GUINT_TO_POINTER(code))) {
            cut_glyph(r, im, square_at(&layout, square), code, face);
        }
    }
    if (!g_hash_table_contains(seen, GUINT_TO_POINTER(' '))) {
        cut_glyph(r, im, (rect){0}, ' ', face);
    }
}
