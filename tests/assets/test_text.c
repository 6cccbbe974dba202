// The manifest's `text` and `table` lines. tests/assets/test_text_game.sh compiles what they write.
#include "tests/assets/scratch_game.h"

// The definitions, with their escapes undone.
static const char *definitions(const char *line) {
    build(line);
    g_autofree char *plain = g_strcompress(built.data);
    return format("%s", plain);
}

static const char *table_of(const char *csv) {
    write_text("a.csv", csv);
    return definitions("table t a.csv");
}

static void assert_table_refused(const char *csv, const char *pattern) {
    write_text("a.csv", csv);
    assert_refused("table t a.csv", pattern);
}

TEST(labels_divide_a_text_or_else_blank_lines_do) {
    copy_sample("story.txt");
    assert_matches(definitions("text story story.txt"),
                   "\\Q{\n\"Who goes there?\n\nA \"friend\", you say?"
                   "?/\n[laughs]\",\n\"  Adieu, café.\",\n}\\E.*\"Hello\",\n\"good bye\"");
    assert_matches(built.header, "TEXT_STORY_COUNT = 2 .*STORY_HELLO = 0 .*STORY_GOOD_BYE = 1 ");
    write_text("a.txt", "\none\ntwo \n \n\n[x] three [y]");
    assert_matches(definitions("text a a.txt"), "\\Q{\n\"one\ntwo\",\n\"[x] three [y]\",\n}");
}

TEST(a_text_that_is_unclear_is_refused_with_its_line) {
    write_text("a.txt", "\nStray\n[a]\nb");
    assert_refused("text a a.txt", "a.txt:2: this comes before the first label");
    write_text("a.txt", "[a b]\nx\n[A_B]\ny");
    assert_refused("text a a.txt", "a.txt:3: the label \"A_B\" has the same name");
    write_text("a.txt", "one\r\ncaf\xE9\r\n");
    assert_refused("text a a.txt", "a.txt:2: byte 0xE9 is not text in the UTF-8");
    write_text("a.txt", " \n");
    assert_refused("text a a.txt", "has no text");
    write_text("a.txt", "[b]\nx");
    write_text("a.csv", "id\nb");
    assert_refused("text a a.txt\ntable a a.csv", "define A_B a second time");
}

TEST(every_way_of_saving_a_file_gives_the_same) {
    const char *const samples[][2] = {{"story.txt", "text a story.txt"},
                                      {"items.csv", "table a items.csv"}};
    for (int i = 0; i < 2; i++) {
        const char *name = samples[i][0];
        copy_sample(name);
        const char *clean = read_text(name);
        const char *expected = definitions(samples[i][1]);
        g_autofree char *decomposed = g_utf8_normalize(clean, -1, G_NORMALIZE_NFD);
        const char *const variants[] = {replaced(clean, "\n", "\r\n"),
                                        replaced(clean, "\n", "\r"),
                                        format("\xEF\xBB\xBF%s", clean),
                                        format("\n%s\n\n\x1A", clean),
                                        format("%.*s", (int)strlen(clean) - 1, clean),
                                        decomposed};
        for (size_t k = 0; k < G_N_ELEMENTS(variants); k++) {
            write_text(name, variants[k]);
            assert_string_equal(definitions(samples[i][1]), expected);
        }
        for (int big = 0; big <= 1; big++) {
            gsize size = 0;
            g_autofree char *wide = g_convert(variants[2], -1, big ? "UTF-16BE" : "UTF-16LE",
                                              "UTF-8", NULL, &size, NULL);
            write_bytes(name, wide, size);
            assert_string_equal(definitions(samples[i][1]), expected);
        }
    }
}

TEST(columns_become_members_of_their_own_types) {
    copy_sample("items.csv");
    assert_matches(
        definitions("table items items.csv"),
        "\\Q{\"sword\", \"Épée, \"long\"\", 120, 1.500000000e+00f, true, 16384, 0},\n{\"shield\", "
        "\"Round\nshield\", -80, 3.000000000e+00f, false, 131072, 16},\n}");
    assert_matches(built.header, "char \\*id;\\s+const char \\*name;\\s+int price;\\s+float "
                                 "weight;\\s+bool rare;\\s+int32_t speed;\\s+int default_;");
    assert_matches(built.header, "TABLE_ITEMS_COUNT = 2 .*ITEMS_SWORD = 0 .*ITEMS_SHIELD = 1 ");
    assert_matches(table_of("code:text,2 HP\n007,010"), "int n2_hp;.*\"007\", 10}");
}

TEST(any_separator_and_padding_gives_the_same_table) {
    const char *expected = table_of("a,b\n\"x, y\",1.5\nz,\n");
    const char *const variants[] = {"a;b\nx, y;1,5\nz", "a\tb\nx, y\t1.5\nz\t\n",
                                    "sep=|\na|b\nx, y|1.5\nz|", " A , B \n \"x, y\" , 1.5 \n z ,\n",
                                    ";;;\n;\"a\";\"b\";\n;;;\n;\"x, y\";\"1,50\";\n;z;;\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        assert_string_equal(table_of(variants[i]), expected);
    }
}

TEST(a_typographic_minus_is_a_minus) {
    write_text("a.csv", "a;b\n\u221280;\u22120,5");
    build("table t a.csv");
    assert_matches(built.data, "\\{-80, -5\\.0+e-01f\\}");
}

TEST(a_table_that_is_unclear_is_refused_with_its_line) {
    assert_table_refused("hp\n10\n2O\n30",
                         "a.csv:3: \"2O\" in the column \"hp\" is not a plain number");
    assert_table_refused("a,hp\nx,\"1,250\"", "\"1,250\" .* is not a plain number");
    assert_table_refused("a,hp\nx,$5\ny,10%", "\"\\$5\" .* is not a plain number");
    assert_table_refused("a;hp\nx;1.250", "could be thousands or a fraction");
    assert_matches(table_of("a;hp:float\nx;1.250"), "1.250000000e");
    assert_table_refused("hp\n2147483648", "too large for the type int");
    assert_table_refused("hp:fixed\n32768", "too large for the type fixed");
    assert_table_refused("hp:int\n1.5", "not a whole number");
    assert_table_refused("on\ntrue\nflase", "neither true nor false");
    assert_table_refused("hp:number\n1", "names no type");
    assert_table_refused("My items\na;b\n1;2",
                         "a.csv:2: \"b\" is in column 2, which has no heading");
    assert_table_refused("1,2\n3,4", "Put a row of names above");
    assert_table_refused("hp,HP\n1,2", "the heading \"hp\" has the same name");
    assert_table_refused("id\nx\nX", "a.csv:3: the id \"X\" has the same name");
    assert_table_refused("a\n\"open\n", "a quote is out of place or still open");
    assert_table_refused("a,b\n", "has no values");
    table_of("a,b\nx,1\nTotal,1");
    assert_matches(messages, "a.csv:3: the last row, \"Total\", is read as a row");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(labels_divide_a_text_or_else_blank_lines_do),
        IN_A_FOLDER(a_text_that_is_unclear_is_refused_with_its_line),
        IN_A_FOLDER(every_way_of_saving_a_file_gives_the_same),
        IN_A_FOLDER(columns_become_members_of_their_own_types),
        IN_A_FOLDER(any_separator_and_padding_gives_the_same_table),
        IN_A_FOLDER(a_typographic_minus_is_a_minus),
        IN_A_FOLDER(a_table_that_is_unclear_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
