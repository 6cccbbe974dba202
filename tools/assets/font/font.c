// Which characters a font gets, and what stands in for those that it lacks.
#include <string.h>

#include "tools/assets/font/glyphs.h"

enum { LAST_ASCII = 0x7E, LAST_LATIN = 0xFF, CHARACTERS_TO_SHOW = 12 };

void font_check_size(job *j, const request *r, const font_face *face) {
    int side = MAX(face->width, face->height) * r->scale;
    if (side > FONT_MAX_SIDE) {
        job_refuse(j,
                   "a glyph is %d pixels wide or tall, and the limit is %d a side. Set size=WxH "
                   "for an image, or else pixels=N.",
                   side, FONT_MAX_SIDE);
    }
}

static int by_code(const void *a, const void *b) {
    return (int)*(const gunichar *)a - (int)*(const gunichar *)b;
}

// The characters from the space to `last`, and those of a text: each once, in rising order.
static GArray *list_codes(job *j, gunichar last, const char *text) {
    GArray *codes = job_array(j, sizeof(gunichar));
    GHashTable *seen = job_table(j, NULL, NULL);
    for (gunichar c = ' '; c <= last; c++) {
        g_array_append_val(codes, c);
    }
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c > last && g_hash_table_add(seen, GUINT_TO_POINTER(c))) {
            g_array_append_val(codes, c);
        }
    }
    g_array_sort(codes, by_code);
    return codes;
}

static gunichar other_case(gunichar c) {
    return g_unichar_islower(c) ? g_unichar_toupper(c) : g_unichar_tolower(c);
}

// A letter without its accents, or the plain quote or dash for a word processor's.
static gunichar plain_form(gunichar c) {
    gunichar first = c;
    g_unichar_fully_decompose(c, false, &first, 1);
    if (c >= 0x2018 && c <= 0x201F) {
        return c < 0x201C ? '\'' : '"';
    }
    return c > LAST_LATIN && g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION ? '-' : first;
}

// Gives each of `codes` that the font lacks the glyph of its other case or its plain form. Returns
// those that are left with none.
static GString *add_stand_ins(job *j, const GArray *codes, font_face *face) {
    GHashTable *own = job_table(j, NULL, NULL); // code -> its number in the face, from 1
    for (guint i = 0; i < face->characters->len; i++) {
        gunichar code = g_array_index(face->characters, font_character, i).code;
        g_hash_table_insert(own, GUINT_TO_POINTER(code), GUINT_TO_POINTER(i + 1));
    }
    GString *missing = job_string(j);
    for (guint i = 0; i < codes->len; i++) {
        gunichar c = g_array_index(codes, gunichar, i);
        const gunichar tries[] = {c, other_case(c), plain_form(c), other_case(plain_form(c))};
        guint found = 0;
        for (size_t k = 0; k < G_N_ELEMENTS(tries) && !found; k++) {
            found = GPOINTER_TO_UINT(g_hash_table_lookup(own, GUINT_TO_POINTER(tries[k])));
        }
        if (!found && !g_unichar_isspace(c)) {
            g_string_append_unichar(missing, c);
        } else if (found && g_array_index(face->characters, font_character, found - 1).code != c) {
            font_character stand_in = g_array_index(face->characters, font_character, found - 1);
            stand_in.code = c;
            g_array_append_val(face->characters, stand_in);
        }
    }
    g_array_sort(face->characters, by_code); // the code is a character's first member
    return missing;
}

// Unless they were asked for, ASCII's signs may be absent unremarked: few games use them all.
static void warn_of_missing(job *j, const char *absent, bool all_asked_for) {
    GString *worth_saying = job_string(j);
    for (; *absent; absent++) {
        if (all_asked_for || !g_ascii_ispunct(*absent)) {
            g_string_append_c(worth_saying, *absent);
        }
    }
    const char *missing = worth_saying->str;
    long count = g_utf8_strlen(missing, -1);
    if (count) {
        const char *end = g_utf8_offset_to_pointer(missing, MIN(count, CHARACTERS_TO_SHOW));
        job_warn(j,
                 "the font lacks %ld of the game's characters, which will not show: %.*s%s. "
                 "Use another font, or list in chars=TEXT all that this one is to show.",
                 count, (int)(end - missing), missing, *end ? " and more" : "");
    }
}

// Text is drawn from the left, one glyph after another.
static void warn_of_shaping(job *j, const font_face *face) {
    for (guint i = 0; i < face->characters->len; i++) {
        gunichar c = g_array_index(face->characters, font_character, i).code;
        GUnicodeScript script = g_unichar_get_script(c);
        if (g_unichar_ismark(c) || script == G_UNICODE_SCRIPT_ARABIC ||
            script == G_UNICODE_SCRIPT_HEBREW) {
            job_warn(j,
                     "the game's text has U+%04X, which joins other characters or runs from the "
                     "right. It will be drawn by itself, from the left.",
                     c);
            return;
        }
    }
}

font_face font_read(job *j, const request *r, bytes file) {
    font_face face = {.drawings = job_array(j, sizeof(font_drawing)),
                      .characters = job_array(j, sizeof(font_character))};
    const char *used = r->used_characters ? r->used_characters : "";
    if (image_recognize(file)) {
        font_read_image(j, r, file, &face);
        add_stand_ins(j, list_codes(j, LAST_LATIN, used), &face);
        return face;
    }
    const GArray *wanted = list_codes(j, r->chars ? ' ' : LAST_ASCII, r->chars ? r->chars : used);
    font_read_typeface(j, r, file, wanted, &face);
    warn_of_shaping(j, &face);
    warn_of_missing(j, add_stand_ins(j, wanted, &face)->str, r->chars);
    return face;
}
