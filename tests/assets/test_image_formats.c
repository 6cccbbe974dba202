// Each format that Aseprite exports a sheet in. All hold the same 2x2 picture: red and green, over
// blue and a pixel that is clear or, where the format cannot say so, white.
#include "tests/assets/reading.h"

#include <stdio.h>

#include <jpeglib.h>
#include <webp/encode.h>

#define BYTES(text) ((bytes){(const uint8_t *)(text), sizeof(text) - 1})
#define ZEROS_8 "\0\0\0\0\0\0\0\0"
#define RED_GREEN_BLUE_WHITE "\xFF\0\0\0\xFF\0\0\0\xFF\xFF\xFF\xFF"
#define UPPER_BGRA "\0\0\xFF\xFF\0\xFF\0\xFF"
#define LOWER_BGRA "\xFF\0\0\xFF\0\0\0\0"

static const uint32_t WHITE = 0xFFFFFFFF;
static const uint8_t RGBA[] = "\xFF\0\0\xFF\0\xFF\0\xFF\0\0\xFF\xFF\0\0\0\0";

static void save(bytes file) {
    write_bytes("a.image", file.data, file.size);
}

// It is read as an exported sheet, and refused if it is cut short.
static void assert_reads(bytes file, uint32_t last_color) {
    save(file);
    write_text("a.json", "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}}], "
                         "\"meta\": {\"image\": \"a.image\"}}");
    sprite_sheet sheet = read_sprite("sprite s a.json");
    const uint32_t colors[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, last_color};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(frame_pixel(&sheet, 0, i % 2, i / 2), colors[i]);
    }
    assert_matches(messages, last_color ? "a.image has no transparency" : "^$");
    save((bytes){file.data, file.size - 4});
    assert_refused("sprite s a.json", "a.image: .*(damaged|Export)");
}

// A header of 128 bytes, and what follows it.
static void assert_reads_parts(bytes header, bytes body, bytes end, uint32_t last_color) {
    uint8_t file[1024] = {0};
    memcpy(file, header.data, header.size);
    memcpy(file + 128, body.data, body.size);
    memcpy(file + 128 + body.size, end.data, end.size);
    assert_reads((bytes){file, 128 + body.size + end.size}, last_color);
}

TEST(gif) {
    assert_reads(BYTES("GIF89a\2\0\2\0\x81\0\0" RED_GREEN_BLUE_WHITE "\x21\xF9\4\1\0\0\3\0"
                       ",\0\0\0\0\2\0\2\0\0\2\3\x44\x34\5\0;"),
                 0);
}

TEST(bmp_with_and_without_alpha) {
    assert_reads(BYTES("BM\x2A\0\0\0\0\0\0\0\x1A\0\0\0\x0C\0\0\0\2\0\2\0\1\0\x18\0"
                       "\xFF\0\0\xFF\xFF\xFF\0\0\0\0\xFF\0\xFF\0\0\0"),
                 WHITE);
    assert_reads(BYTES("BM\x56\0\0\0\0\0\0\0\x46\0\0\0"
                       "\x38\0\0\0\2\0\0\0\2\0\0\0\1\0\x20\0\3\0\0\0\x10\0\0\0" ZEROS_8 ZEROS_8
                       "\0\0\xFF\0\0\xFF\0\0\xFF\0\0\0\0\0\0\xFF" LOWER_BGRA UPPER_BGRA),
                 0);
}

TEST(tga) {
    assert_reads(BYTES("\0\0\x0A\0" ZEROS_8 "\2\0\2\0\x20\x28\1" UPPER_BGRA "\1" LOWER_BGRA ZEROS_8
                       "TRUEVISION-XFILE.\0"),
                 0);
}

TEST(qoi) {
    assert_reads(BYTES("qoif\0\0\0\2\0\0\0\2\4\0\xFE\xFF\0\0\xFE\0\xFF\0\xFE\0\0\xFF\0"
                       "\0\0\0\0\0\0\0\1"),
                 0);
}

TEST(webp) {
    uint8_t *file = NULL;
    size_t size = WebPEncodeLosslessRGBA(RGBA, 2, 2, 8, &file);
    assert_reads((bytes){file, size}, 0);
    WebPFree(file);
}

TEST(pcx_with_a_palette_and_without) {
    uint8_t header[68] = {0x0A, 5, 1, 8, [8] = 1, [10] = 1, [65] = 1, [66] = 2};
    const uint8_t palette[3 * IMAGE_COLORS] = RED_GREEN_BLUE_WHITE;
    assert_reads_parts((bytes){header, sizeof header}, BYTES("\0\1\2\3\x0C"),
                       (bytes){palette, sizeof palette}, WHITE);
    header[65] = 3;
    assert_reads_parts((bytes){header, sizeof header}, BYTES("\xC1\xFF\xC2\0\xC1\xFF\xC2\0"),
                       BYTES("\0\xC1\xFF\0\xC3\xFF"), WHITE);
}

TEST(flc) {
    assert_reads_parts(
        BYTES("\xB4\0\0\0\x12\xAF\1\0\2\0\2\0\x08\0"),
        BYTES("\x35\0\0\0\xFA\xF1\2\0" ZEROS_8 "\x16\0\0\0\4\0\1\0\0\4" RED_GREEN_BLUE_WHITE),
        BYTES("\x0F\0\0\0\x0F\0\1\xFE\0\1\2\1\2\1\3"), WHITE);
}

TEST(ico) {
    assert_reads(BYTES("\0\0\1\0\1\0\2\2\0\0\1\0\x18\0\x40\0\0\0\x16\0\0\0"
                       "\x28\0\0\0\2\0\0\0\4\0\0\0\1\0\x18\0" ZEROS_8 ZEROS_8 ZEROS_8
                       "\xFF\0\0\xFF\xFF\xFF\0\0\0\0\xFF\0\xFF\0\0\0\x40\0\0\0\0\0\0\0"),
                 0);
}

TEST(svg_of_plain_rectangles_only) {
    assert_reads(
        BYTES("<?xml version=\"1.0\" encoding=\"UTF-8\" ?>\n"
              "<svg version=\"1.1\" width=\"2\" height=\"2\">\n"
              "<rect x=\"0\" y=\"0\" width=\"1\" height=\"1\" fill=\"#FF0000\" />\n"
              "<rect x=\"1\" y=\"0\" width=\"1\" height=\"1\" fill=\"#00FF00\" />\n"
              "<rect x=\"0\" y=\"1\" width=\"1\" height=\"1\" fill=\"#0000FF\" />\n</svg>"),
        0);
    write_text("a.svg", "<svg width=\"2\" height=\"2\"><circle r=\"1\"/></svg>");
    assert_refused("picture p a.svg", "only as Aseprite exports it");
}

// JPEG blurs colours, so this one is a single grey pixel.
TEST(jpeg) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct out = {.err = jpeg_std_error(&errors)};
    uint8_t *file = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&out);
    jpeg_mem_dest(&out, &file, &size);
    out.image_width = out.image_height = out.input_components = 1;
    out.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&out);
    jpeg_start_compress(&out, true);
    jpeg_write_scanlines(&out, &(JSAMPROW){(JSAMPLE[]){0x66}}, 1);
    jpeg_finish_compress(&out);
    jpeg_destroy_compress(&out);
    save((bytes){file, size});
    assert_int_equal(decode_map_color(build("picture p a.image"), 0, 0, 0), 0x666);
    save((bytes){file, size - 4});
    free(file);
    assert_refused("picture p a.image", "damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(gif),  IN_A_FOLDER(bmp_with_and_without_alpha),
        IN_A_FOLDER(tga),  IN_A_FOLDER(qoi),
        IN_A_FOLDER(webp), IN_A_FOLDER(pcx_with_a_palette_and_without),
        IN_A_FOLDER(flc),  IN_A_FOLDER(ico),
        IN_A_FOLDER(jpeg), IN_A_FOLDER(svg_of_plain_rectangles_only),
    };
    return cmocka_run_group_tests(tests, NULL, reading_end);
}
