// Measuring, wrapping, inks and pages.
#include "tests/ui/stand.h"

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};

enum { TEXT_SIZE = 600, WHITE = 0xFFF };

static int width_between(const char *from, const char *to) {
    char line[TEXT_SIZE] = {0};
    memcpy(line, from, (size_t)(to - from));
    return ts_text_width(0, line);
}

static void random_words(char *text) {
    static const char *const parts[] = {"i", "m", "W", "é", "ü", "o", "t", "{red}x", "{}y", "{{"};
    int length = 0;
    for (int words = 1 + roll(8); words > 0; words--) {
        for (int letters = 1 + roll(roll(6) ? 7 : 11); letters > 0; letters--) {
            length += ts_format(text + length, 8, "%s", parts[roll(TS_COUNT(parts))]);
        }
        length += ts_format(text + length, 8, "%s", roll(9) ? roll(5) ? " " : "  " : "\n");
    }
}

static void check_random_wrapping(void) {
    for (int round = 0; round < 200; round++) {
        char text[TEXT_SIZE];
        random_words(text);
        int width = 12 + roll(140);
        int lines = 0;
        for (const char *line = text, *next; *line; line = next, lines++) {
            next = ts_text_wrap(width, 0, line);
            TS_ASSERT(next > line && (*next & 0xC0) != 0x80);
            TS_ASSERT(width_between(line, next) <= width);
            TS_ASSERT(!memchr(line, '\n', (size_t)(next - line - 1)));
            if (*next && next[-1] != '\n') { // the next word had no room
                TS_ASSERT(width_between(line, next + strcspn(next, " \n")) > width);
                TS_ASSERT(next[-1] == ' ' || !memchr(line, ' ', (size_t)(next - line)));
            }
        }
        TS_ASSERT(ts_paragraph(0, 0, width, TS_HIDDEN, "%s", text) == lines * ts_line_height(0));
    }
}

TEST(lines_are_as_full_as_fits_and_only_a_word_too_long_for_one_is_cut) {
    hosted.blind = true;
    start(check_random_wrapping);
}

// With room for `fits`, the text's second line starts with `second`.
static void check_break(const char *text, const char *fits, const char *second) {
    const char *next = ts_text_wrap(ts_text_width(0, fits), 0, text);
    if (strcmp(next, second) != 0) {
        ts_stop("\"%s\" is broken before \"%s\"", text, next);
    }
}

static void check_breaks(void) {
    check_break("so 森の奥", "so 森の", "奥");
    check_break("森の奥。そこ", "森の奥", "奥。そこ");
    check_break("森の「奥」", "森の「", "「奥」");
    check_break("あのチョコ", "あのチ", "チョコ");
    check_break("숲 속으로", "숲 속으", "속으로");
    check_break("a well-worn path", "a well-wo", "worn path");
    check_break("at -12", "at -1", "-12");
    check_break("mais oui !", "mais oui", "oui !");
    check_break("in 5\u00A0km", "in 5\u00A0k", "5\u00A0km");
    check_break("Schiff\u200Bfahrt", "Schifffah", "fahrt");
    check_break("one\r\ntwo", "one and two", "two");
    check_break("wide", "", "ide");

    TS_ASSERT(ts_text_width(0, "a{RED}b{}c\nd") == ts_label(0, 0, TS_SMALL | TS_HIDDEN, "abc"));
    TS_ASSERT(ts_text_width(0, "{{red}{x}{") == ts_label(0, 0, TS_SMALL | TS_HIDDEN, "{red}{x}{"));
}

TEST(scripts_without_spaces_break_and_punctuation_keeps_to_its_word) {
    hosted.blind = true;
    start(check_breaks);
}

static void draw_prose(void) {
    ts_paragraph(20, 30, ts_text_width(0, "The 100% quick brown fox"), TS_GREEN, "%s",
                 "The 100% quick {red}brown fox jumps{} over");
}

static void draw_labels(void) {
    ts_label(20 + ts_label(20, 30, TS_SMALL | TS_GREEN, "The 100%% quick "), 30, TS_SMALL | TS_RED,
             "brown fox");
    int y = 30 + ts_line_height(0);
    ts_label(20 + ts_label(20, y, TS_SMALL | TS_RED, "jumps"), y, TS_SMALL | TS_GREEN, " over");
}

TEST(a_paragraph_looks_like_labels_in_its_inks) {
    start(draw_labels);
    uint32_t expected = picture_hash();
    assert_true(hosted_count(0) < MACHINE_WIDTH * MACHINE_HEIGHT);
    on_update = draw_prose;
    hosted_run(2);
    assert_int_equal(picture_hash(), expected);
}

static void draw_in_own_font(void) {
    static const ts_theme theme = {.font = &font_own};
    ts_theme_use(&theme);
    ts_paragraph(8, 8, 100, 0, "A{yellow}B{red}AB");
}

TEST(a_games_own_font_takes_the_inks_and_keeps_its_outline) {
    enum { FILL = 4 * 4, OUTLINE = 12 * 4 }; // screen pixels of a glyph
    start(draw_in_own_font);
    assert_int_equal(hosted_count(WHITE), FILL);
    assert_int_equal(hosted_count(0xFD3), FILL);
    assert_int_equal(hosted_count(0xF55), 2 * FILL);
    assert_int_equal(hosted_count(0x00A), 4 * OUTLINE);
}

static ts_dialogue dialogue;

static void draw_dialogue(void) {
    ts_dialogue_update(&dialogue);
}

TEST(dialogue_types_hurries_and_turns_its_pages) {
    start(draw_dialogue);
    ts_dialogue_start(&dialogue,
                      "\none\ntwo\nand a third line of some length\nfour\r\n \r\nfive\n\n");
    int shown = 0;
    for (int letter = 0; letter < 6; letter++) {
        hosted_run(1);
        assert_true(hosted_count(WHITE) > shown);
        shown = hosted_count(WHITE);
    }
    hosted_tap(TS_A);
    hosted_run(2);
    assert_true(dialogue.typed && !dialogue.last_page);
    assert_memory_equal(dialogue.text, "one", 3);
    hosted_tap(TS_A);
    assert_memory_equal(dialogue.text, "four", 4);
    hosted_run(5);
    hosted_tap(TS_B);
    hosted_run(5);
    assert_string_equal(dialogue.text, "five\n\n");
    assert_true(dialogue.last_page);
    hosted_tap(TS_A);
    assert_null(dialogue.text);
    assert_int_equal(hosted_count(WHITE), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_as_full_as_fits_and_only_a_word_too_long_for_one_is_cut),
        cmocka_unit_test(scripts_without_spaces_break_and_punctuation_keeps_to_its_word),
        cmocka_unit_test(a_paragraph_looks_like_labels_in_its_inks),
        cmocka_unit_test(a_games_own_font_takes_the_inks_and_keeps_its_outline),
        cmocka_unit_test(dialogue_types_hurries_and_turns_its_pages),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
