// Turned and scaled copies of frames, and warnings of art that would not show.
#include <math.h>

#include "tests/assets/reading.h"

TEST(quarter_turns_move_every_pixel_exactly) {
    write_png("a.png", 16, 6, motley);
    sprite_sheet sheet = read_sprite("sprite a a.png size=8x6 turns=8");
    assert_int_equal(sheet.frames->len, 16);
    assert_int_equal(sheet.origin.x * 10 + sheet.origin.y, 43);
    assert_matches(built.header, "SPRITE_A_FRAMES = 2 ");
    for (int i = 0; i < 48; i++) {
        int x = i % 8 - 4;
        int y = i / 8 - 3;
        for (int turn = 0; turn < 8; turn += 2) {
            assert_int_equal(frame_pixel(&sheet, 2 * turn + 1, 4 + x, 3 + y),
                             frame_pixel(&sheet, 1, i % 8, i / 8));
            int across = -1 - y;
            y = x;
            x = across;
        }
    }
}

// A disc with a dark outline and a red centre, 12 pixels right of (4, 12).
static int disc(int x, int y) {
    double far = hypot(x + 0.5 - 16, y + 0.5 - 12);
    return far > 8 ? CLEAR : far > 6.9 ? 0x001 : far > 3 ? 0x0F0 : 0xF00;
}

TEST(each_copy_keeps_its_place_area_colours_and_outline) {
    write_png("a.png", 24, 24, disc);
    sprite_sheet sheet = read_sprite("sprite a a.png origin=4,12 turns=12 sizes=200,50");
    const double sizes[] = {1, 0.5, 2};
    for (int frame = 0; frame < 36; frame++) {
        double size = sizes[frame / 12];
        double area = 0;
        double middle[2] = {0, 0};
        for (int i = 0; i < 100 * 100; i++) {
            int x = i % 100 - 46;
            int y = i / 100 - 38;
            uint32_t color = frame_pixel(&sheet, frame, x, y);
            if (!color) {
                continue;
            }
            assert_true(color == 0xFF000011 || color == 0xFF00FF00 || color == 0xFFFF0000);
            if (!frame_pixel(&sheet, frame, x + 1, y) || !frame_pixel(&sheet, frame, x, y - 1)) {
                assert_int_equal(color, 0xFF000011);
            }
            area++;
            middle[0] += x + 0.5 - 4;
            middle[1] += y + 0.5 - 12;
        }
        assert_float_equal(area / (G_PI * 64 * size * size), 1, 0.12);
        assert_float_equal(middle[0] / area, 12 * size * cos(frame * G_PI / 6), 0.5);
        assert_float_equal(middle[1] / area, 12 * size * sin(frame * G_PI / 6), 0.5);
    }
}

static const char *sizes_of(const char *option) {
    sprite_sheet sheet = read_sprite(format("sprite a a.png sizes=%s", option));
    const char *text = "";
    for (guint i = 0; i < sheet.sizes->len; i++) {
        text = format("%s %d", text, g_array_index(sheet.sizes, int, i));
    }
    return text;
}

TEST(a_range_of_sizes_grows_in_equal_ratios) {
    write_png("a.png", 8, 8, motley);
    assert_string_equal(sizes_of("25-200@4"), " 256 64 128 512");
    assert_string_equal(sizes_of("100-50,50"), " 256 128 143 161 182 202 228");
    assert_refused("sprite a a.png sizes=0", "cannot read");
    assert_refused("sprite a a.png sizes=50-", "cannot read");
    assert_refused("sprite a a.png sizes=2-800,2-800", "the limit is 64");
}

TEST(too_many_copies_are_refused_before_any_is_drawn) {
    write_png("a.png", 160, 160, motley);
    assert_refused("sprite a a.png size=8x8 turns=64", "400 frames at 64 turns and 1 sizes");
    assert_refused("sprite a a.png turns=256 sizes=50-100", "would make \\d+ pixels out of");
}

static int ghost(int x, int y) {
    return x < 16 || (x == 20 && y == 0) ? 0xFFF : 0xFFF | ALPHA(20);
}

static int nothing(G_GNUC_UNUSED int x, G_GNUC_UNUSED int y) {
    return CLEAR;
}

static int faint(G_GNUC_UNUSED int x, G_GNUC_UNUSED int y) {
    return 0xFFF | ALPHA(20);
}

TEST(art_that_would_not_show_is_noticed) {
    write_png("a.png", 48, 16, ghost);
    build("sprite a a.png size=16x16");
    assert_matches(messages, "2 of 3 frames, from frame 1 on, would be mostly or wholly invisible");
    build("sprite a a.png");
    assert_string_equal(messages, "");
    write_png("a.png", 16, 16, nothing);
    build("sprite a a.png");
    assert_matches(messages, "every frame is empty");
    write_png("a.png", 16, 16, faint);
    build("tiles a a.png");
    assert_matches(messages, "most of this image would be invisible");
}

TEST(an_animated_gif_is_noticed) {
#define GIF_FRAME "!\xF9\4\0\1\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0"
    static const char head[] = "GIF89a\1\0\1\0\x80\0\0\xFF\0\0\0\0\0";
    g_autoptr(GString) gif = g_string_new_len(head, sizeof head - 1);
    for (int frames = 1; frames <= 2; frames++) {
        g_string_append_len(gif, GIF_FRAME, sizeof GIF_FRAME - 1);
        write_bytes("a.gif", gif->str, gif->len);
        build("sprite a a.gif");
        assert_matches(messages, frames == 1 ? "^$" : "only its first frame is read");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(quarter_turns_move_every_pixel_exactly),
        IN_A_FOLDER(each_copy_keeps_its_place_area_colours_and_outline),
        IN_A_FOLDER(a_range_of_sizes_grows_in_equal_ratios),
        IN_A_FOLDER(too_many_copies_are_refused_before_any_is_drawn),
        IN_A_FOLDER(art_that_would_not_show_is_noticed),
        IN_A_FOLDER(an_animated_gif_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, reading_end);
}
