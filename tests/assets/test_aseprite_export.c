// The sheets that Aseprite exports, under each option that changes what their JSON means.
#include "tests/assets/reading.h"

static const char *tag(const char *name, int from, int to) {
    return format("{\"name\": \"%s\", \"from\": %d, \"to\": %d}", name, from, to);
}

// `names` has a | between frames. Both layouts must give the same sheet.
static sprite_sheet read_export(const char *names, const char *meta) {
    write_png("a.png", 64, 4, motley);
    g_auto(GStrv) each = g_strsplit(names, "|", -1);
    const char *hash = "";
    const char *array = "";
    for (int i = 0; each[i]; i++) {
        const char *frame = format("\"frame\": {\"x\": %d, \"y\": 0, \"w\": 4, \"h\": 4}}", 4 * i);
        hash = format("%s%s\"%s\": {%s", hash, i ? ",\n" : "", each[i], frame);
        array = format("%s%s{\"filename\": \"%s\", %s", array, i ? ",\n" : "", each[i], frame);
    }
    write_text("a.json",
               format("{\"frames\": [%s], \"meta\": {\"image\": \"a.png\", %s}}", array, meta));
    sprite_sheet sheet = read_sprite("sprite a a.json");
    const char *from_array = format("%s", describe_animations(&sheet));
    write_text("a.json",
               format("{\"frames\": {%s}, \"meta\": {\"image\": \"a.png\", %s}}", hash, meta));
    sheet = read_sprite("sprite a a.json");
    assert_string_equal(describe_animations(&sheet), from_array);
    assert_int_equal(sheet.drawn, g_strv_length(each));
    for (int i = 0; i < sheet.drawn; i++) {
        assert_int_equal(g_array_index(sheet.frames, sheet_frame, i).source.x, 4 * i);
    }
    return sheet;
}

// `warning` is a pattern, or NULL if there is to be none.
static void assert_tags(const char *names, const char *first, const char *second,
                        const char *expected, const char *warning) {
    sprite_sheet sheet = read_export(
        names, format("\"version\": \"1.3.7-x64\", \"frameTags\": [%s, %s]", first, second));
    assert_string_equal(describe_animations(&sheet), expected);
    assert_matches(messages, warning ? warning : "^$");
}

TEST(names_that_say_nothing_leave_the_frames_in_order) {
    const char *const cases[] = {"s.ase|s.ase|s.ase|s.ase",
                                 "|||",
                                 "0|1|2|3",
                                 "s 1.ase|s 2.ase|s 3.ase|s 4.ase",
                                 "go_0|go_1|up_0|up_1",
                                 "s go 0.ase|s go 1.ase|s up 0.ase|s up 1.ase",
                                 "s #go 0.ase|s #go 1.ase|s #up 2.ase|s #up 3.ase",
                                 "100|50|100|200",
                                 "go 0.ase|go 1.ase|go 2.ase|go 3.ase",
                                 "s (1) 0.ase|s (1) 1.ase|s (1) 2.ase|s (1) 3.ase"};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_tags(cases[i], tag("go", 0, 1), tag("up", 2, 3), "go: 0 1; up: 2 3", NULL);
    }
    assert_tags("s  0.ase|s go 1.ase|s up 2.ase|s up 3.ase", tag("go", 1, 1), tag("up", 2, 3),
                "go: 1; up: 2 3", NULL);
}

TEST(split_tags_leave_out_and_repeat_frames) {
    assert_tags("s #go 0.ase|s #go 1.ase|s #hit2.ase", tag("go", 2, 3), tag("hit2", 7, 7),
                "go: 0 1; hit2: 2", NULL);
    assert_tags("s #all 0.ase|s #all 1.ase|s #all 2.ase|s #end 0.ase|s #end 1.ase",
                tag("all", 0, 2), tag("end", 1, 2), "all: 0 1 2; end: 1 2", NULL);
    assert_tags("s #go 0.ase|s #go 1.ase|s #go 0.ase|s #go 1.ase", tag("go", 1, 2), tag("go", 5, 6),
                "go: 0 1; go 2: 2 3", "same name in C");
    assert_tags("s #go 0.ase|s #go 2.ase|s #up.ase", tag("go", 3, 5), tag("up", 6, 6),
                "go: 0 1; up: 2", "\"go\" has 3 frames, and the sheet holds 2");
}

TEST(an_export_of_one_tag_still_lists_the_others) {
    assert_tags("s #up 0.ase|s #up 1.ase", tag("go", 0, 1), tag("up", 2, 3), "up: 0 1",
                "\"go\" has 2 frames, and the sheet holds 0 of them, so it is left out");
}

TEST(split_layers_give_each_layer_its_animations) {
    assert_tags("s (body) 0.ase|s (body) 1.ase|s (hat) 0.ase|s (hat) 1.ase", tag("go", 0, 0),
                tag("up", 1, 1), "go: 0; go hat: 2; up: 1; up hat: 3", "2 layers apart");
    assert_tags("s (body) #go.ase|s (hat) #go.ase|s (body) #up 0.ase|s (body) #up 1.ase",
                tag("go", 0, 0), tag("up", 4, 5), "go: 0; go hat: 1; up: 2 3", "2 layers apart");
    sprite_sheet sheet = read_export(
        "body|body|hat|hat",
        format("\"layers\": [{\"name\": \"body\"}, {\"name\": \"hat\"}], \"frameTags\": [%s]",
               tag("go", 0, 1)));
    assert_string_equal(describe_animations(&sheet), "go: 0 1; go hat: 2 3");
}

TEST(empty_frames_that_were_left_out_count_from_version_1_2_34) {
    const char *names = "s 0.ase|s 2.ase|s 3.ase|s 5.ase";
    assert_tags(names, tag("go", 0, 1), tag("up", 2, 3), "go: 0; up: 1 2",
                "plays without the rest");
    sprite_sheet sheet =
        read_export(names, format("\"version\": \"1.2.9\", \"frameTags\": [%s]", tag("up", 2, 3)));
    assert_string_equal(describe_animations(&sheet), "up: 2 3");
    assert_tags("s 1.ase|s 2.ase|s 3.ase", tag("go", 1, 1), tag("up", 2, 3), "go: 0; up: 1 2",
                NULL);
}

TEST(several_files_share_out_their_tags) {
    assert_tags("a 0.ase|a 1.ase|b 0.ase|b 1.ase", tag("go", 0, 1), tag("up", 0, 1),
                "go: 0 1; up: 2 3", "joins several files");
    assert_tags("a #go.ase|b #up.ase", tag("go", 0, 0), tag("up", 1, 1), "go: 0; up: 1", NULL);
}

TEST(user_data_may_hold_line_ends_and_tabs) {
    sprite_sheet sheet = read_export(
        "a\\\"\t\\\\",
        "\"frameTags\": [{\"name\": \"go\", \"repeat\": \"2\", \"data\": \"one\n\ttwo\"}]");
    assert_string_equal(describe_animations(&sheet), "go: 0 0 once");
}

static pair place_of(const char *frame) {
    write_png("a.png", 64, 32, motley);
    write_text("a.json", format("{\"frames\": [{%s}], \"meta\": {\"image\": \"a.png\"}}", frame));
    return g_array_index(read_sprite("sprite a a.json").frames, sheet_frame, 0).at;
}

TEST(padding_a_split_grid_and_a_large_canvas_keep_frames_in_place) {
    const char *pattern =
        "\"frame\": {\"w\": %d, \"h\": %d}, \"sourceSize\": {\"w\": %d, \"h\": %d}, "
        "\"spriteSourceSize\": {\"x\": %d, \"y\": 16, \"w\": 8, \"h\": 8}";
    assert_int_equal(place_of(format(pattern, 12, 12, 32, 32, 5)).x, 3);
    assert_int_equal(place_of(format(pattern, 8, 8, 8, 8, 24)).x, 0);
    assert_int_equal(place_of(format(pattern, 8, 8, 1920, 1080, 1500)).x, 1500);
}

TEST(an_image_of_another_size_is_noticed) {
    read_export("a", "\"size\": {\"w\": 32, \"h\": 4}");
    assert_matches(messages, "describes an image of 32x4, and a.png is 64x4");
}

TEST(a_sheet_may_be_a_tga) {
    static const char tga[] = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\40\10"
                              "\x10\x20\x30\xFF"
                              "\0\0\0\0\0\0\0\0TRUEVISION-XFILE.";
    write_bytes("a.tga", tga, sizeof tga);
    sprite_sheet sheet = read_sprite("sprite a a.tga");
    assert_int_equal(frame_pixel(&sheet, 0, 0, 0), 0xFF302010);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(names_that_say_nothing_leave_the_frames_in_order),
        IN_A_FOLDER(split_tags_leave_out_and_repeat_frames),
        IN_A_FOLDER(an_export_of_one_tag_still_lists_the_others),
        IN_A_FOLDER(split_layers_give_each_layer_its_animations),
        IN_A_FOLDER(empty_frames_that_were_left_out_count_from_version_1_2_34),
        IN_A_FOLDER(several_files_share_out_their_tags),
        IN_A_FOLDER(user_data_may_hold_line_ends_and_tabs),
        IN_A_FOLDER(padding_a_split_grid_and_a_large_canvas_keep_frames_in_place),
        IN_A_FOLDER(an_image_of_another_size_is_noticed),
        IN_A_FOLDER(a_sheet_may_be_a_tga),
    };
    return cmocka_run_group_tests(tests, NULL, reading_end);
}
