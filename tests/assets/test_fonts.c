// Fonts: those that FreeType draws, and the characters that any font gets.
#include "tests/assets/reading.h"

// Each glyph is a row of three pixels, but for g, which hangs below the line. The font has capitals
// and digits, and these `more`.
static void write_bdf(const char *more) {
    const char *codes = format("%s%s", G_CSET_A_2_Z G_CSET_DIGITS, more);
    const char *glyphs = "STARTCHAR g\nENCODING 103\nSWIDTH 0 0\nDWIDTH 5 0\nBBX 2 2 1 "
                         "-1\nBITMAP\n80\nC0\nENDCHAR\n";
    for (const char *c = codes; *c; c = g_utf8_next_char(c)) {
        glyphs = format("%sSTARTCHAR c\nENCODING %u\nSWIDTH 0 0\nDWIDTH 4 0\nBBX 3 1 0 "
                        "0\nBITMAP\nE0\nENDCHAR\n",
                        glyphs, g_utf8_get_char(c));
    }
    write_text(
        "a.bdf",
        format("STARTFONT 2.1\nFONT test\nSIZE 4 75 75\nFONTBOUNDINGBOX 4 4 0 -1\nSTARTPROPERTIES "
               "5\nPIXEL_SIZE 4\nFONT_ASCENT 3\nFONT_DESCENT 1\nCHARSET_REGISTRY "
               "\"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS %ld\n%sENDFONT\n",
               g_utf8_strlen(codes, -1) + 1, glyphs));
}

static void put_words(GByteArray *to, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_byte_array_append(to, (uint8_t[]){(uint8_t)(words[i] >> 8), (uint8_t)words[i]}, 2);
    }
}

#define WORDS(...) (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int)

// A TrueType font of 1024 units, in which each character from ! to ~ is one rectangle.
static void write_ttf(int width, int height, int advance) {
    const struct {
        const char *tag;
        const int *words;
        size_t count;
    } tables[] = {
        {"cmap", WORDS(0, 1, 3, 10, 0, 12, 13, 0, 0, 28, 0, 0, 0, 1, 0, '!', 0, '~', 0, 1)},
        {"glyf", WORDS(1, 0, 0, width, height, 3, 0, 0x0101, 0x0101, 0, 0, width, 0, 0, height, 0,
                       -height, 0)},
        {"head", WORDS(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                       width, height, 0, 8, 2, 0, 0)},
        {"hhea", WORDS(1, 0, 1024, -256, 0, advance, 0, 0, width, 1, 0, 0, 0, 0, 0, 0, 0, 2)},
        {"hmtx", WORDS(advance, 0, advance, 0)},
        {"loca", WORDS(0, 0, 18, 0)},
        {"maxp", WORDS(1, 0, 2, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)},
    };
    g_autoptr(GByteArray) file = g_byte_array_new();
    put_words(file, WORDS(1, 0, G_N_ELEMENTS(tables), 64, 2, 48));
    int offset = 12 + 16 * G_N_ELEMENTS(tables);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_byte_array_append(file, (const uint8_t *)tables[i].tag, 4);
        put_words(file, WORDS(0, 0, 0, offset, 0, 2 * (int)tables[i].count));
        offset += 2 * (int)tables[i].count;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        put_words(file, tables[i].words, tables[i].count);
    }
    write_bytes("a.ttf", file->data, file->len);
}

static const font_character *find(const font_face *face, const char *character) {
    for (guint i = 0; i < face->characters->len; i++) {
        const font_character *c = &g_array_index(face->characters, font_character, i);
        assert_true(i == 0 ? c->code == ' ' : c->code > c[-1].code);
        if (c->code == g_utf8_get_char(character)) {
            return c;
        }
    }
    return NULL;
}

// A glyph's rows, as in "#.|##|".
static const char *picture_of(const font_face *face, const char *character) {
    assert_non_null(find(face, character));
    const font_drawing *s =
        &g_array_index(face->drawings, font_drawing, find(face, character)->drawing);
    const char *text = "";
    for (int y = s->source.y; y < s->source.y + s->source.height; y++) {
        for (int x = s->source.x; x < s->source.x + s->source.width; x++) {
            text = format("%s%c", text, image_at(s->image, x, y).a ? '#' : '.');
        }
        text = format("%s|", text);
    }
    return text;
}

TEST(a_bitmap_font_keeps_its_baseline_and_advances) {
    write_bdf("");
    font_face face = read_font("font f a.bdf space=3", "");
    assert_string_equal(messages, "");
    assert_string_equal(picture_of(&face, "A"), "....|....|###.|....|");
    assert_string_equal(picture_of(&face, "g"), ".....|.....|.#...|.##..|");
    assert_int_equal(find(&face, "g")->advance * 10 + find(&face, " ")->advance, 53);
    assert_refused("font f a.bdf pixels=9", "bitmaps, whose size is 4");
    assert_refused("font f a.bdf size=8x8", "options for a font that is an image");
    write_text("a.bdf", replaced(read_text("a.bdf"), "ENCODING 48\n", "ENCODING 999\n"));
    build("font f a.bdf");
    assert_matches(messages, "will not show: 0\\.");
    write_text("a.bdf", "STARTFONT 2.1\n");
    assert_refused("font f a.bdf", "nor a TTF, OTF or BDF font");
}

TEST(an_outline_font_of_pixels_finds_its_own_size) {
    write_ttf(3 * 128, 2 * 128, 4 * 128);
    font_face face = read_font("font f a.ttf", "");
    assert_string_equal(picture_of(&face, "x"), "###.|###.|....|");
    face = read_font("font f a.ttf pixels=16 chars=x", "");
    assert_string_equal(picture_of(&face, "x"), "######..|######..|######..|######..|........|");
    write_ttf(350, 530, 597);
    face = read_font("font f a.ttf", "");
    assert_int_equal(find(&face, "x")->advance, 7); // at 12 pixels
    write_ttf(4000, 512, 512);
    assert_refused("font f a.ttf pixels=100", "and the limit is 128");
}

TEST(a_font_holds_only_the_characters_in_use) {
    write_bdf("жя語");
    font_face face = read_font("font f a.bdf", "語");
    assert_int_equal(face.drawings->len, 26 + 10 + 2);
    assert_non_null(find(&face, "語"));
    face = read_font("font f a.bdf chars=я€", "語");
    assert_int_equal(face.drawings->len, 1);
    assert_non_null(find(&face, "я"));
    assert_matches(messages, "lacks 1 of the game's characters, which will not show: €\\.");
}

TEST(an_accent_in_a_map_is_joined_to_its_letter) {
    write_bdf("");
    write_text("a.tmj", "{\"orientation\": \"orthogonal\", \"width\": 1, \"height\": 1, "
                        "\"tilewidth\": 16, \"tileheight\": 16, "
                        "\"properties\": [{\"name\": \"sign\", \"value\": \"\\u0438\\u0306\"}]}");
    const asset_map *map = build("map m a.tmj\nfont f a.bdf");
    assert_string_equal(ITEMS(char, map, ITEMS(asset_property, map, map->properties)->text), "й");
    assert_matches(messages, "not show: й\\.");
}

// The font lacks them all, so its warning lists them.
TEST(characters_come_from_strings_texts_tables_and_maps) {
    write_bdf("");
    write_text("a.c",
               "// ю\n/* \"я\" */ char q = '\"'; int ы; f(\"б\\\"\\u0432\\xD0\\xB3\\320\\264\");");
    write_text("b.c", "\"ж\"");
    write_text("a.txt", "з");
    write_text("a.csv", "name\nи");
    write_text(
        "a.tmx",
        "<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
        "tileheight='16'><properties><property name='sign' value='&#1082;'/></properties></map>");
    options =
        (assets_options){.code = (const char *[]){"a.c", NULL}, .cache = ".", .compiler = "test"};
    const char *lines = "font f a.bdf\nsource b.c\ntext t a.txt\ntable t a.csv\nmap m a.tmx";
    build(lines);
    assert_matches(messages, "not show: бвгджзик\\.");
    write_text("a.txt", "зз and more");
    build(lines);
    assert_true(built.costs[0].cached);
    write_text("a.txt", "л");
    build(lines);
    assert_matches(messages, "not show: бвгджикл\\.");
}

TEST(a_script_that_needs_shaping_is_noticed) {
    write_bdf("ب");
    build("font f a.bdf chars=ب");
    assert_matches(messages, "U\\+0628, which joins other characters");
}

TEST(a_sheet_may_hold_any_characters_and_stands_in_for_others) {
    write_png("a.png", 32, 8, motley);
    font_face face = read_font("font f a.png size=8x8 chars=Ж'-E", "ж’—ě語");
    assert_int_equal(find(&face, "ж")->drawing, find(&face, "Ж")->drawing);
    assert_int_equal(find(&face, "’")->drawing, find(&face, "'")->drawing);
    assert_int_equal(find(&face, "—")->drawing, find(&face, "-")->drawing);
    assert_int_equal(find(&face, "ě")->drawing, find(&face, "E")->drawing);
    assert_null(find(&face, "語"));
    assert_refused("font f a.png pixels=8", "for TTF, OTF and BDF");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(a_bitmap_font_keeps_its_baseline_and_advances),
        IN_A_FOLDER(an_outline_font_of_pixels_finds_its_own_size),
        IN_A_FOLDER(a_font_holds_only_the_characters_in_use),
        IN_A_FOLDER(an_accent_in_a_map_is_joined_to_its_letter),
        IN_A_FOLDER(characters_come_from_strings_texts_tables_and_maps),
        IN_A_FOLDER(a_script_that_needs_shaping_is_noticed),
        IN_A_FOLDER(a_sheet_may_hold_any_characters_and_stands_in_for_others),
    };
    return cmocka_run_group_tests(tests, NULL, reading_end);
}
