// What the viewers show of the affine layer, translucency and sprites on top.
#include <string.h>

#include "hal/registers.h"
#include "sim/window/inspector.h"
#include "sim/window/viewers.h"
#include "tests/harness/unit.h"

enum { MAP = 0x4000, LIST = 0x8000, COLOR = 0xA53 };

static model_video video;
static canvas page;

static void put(uint32_t offset, uint32_t value) {
    model_video_write(&video, offset, value);
}

static int count(uint16_t color, canvas_box in) {
    int found = 0;
    for (int y = in.y; y < in.y + in.height; y++) {
        for (int x = in.x; x < in.x + in.width; x++) {
            found += page.pixels[y][x] == color;
        }
    }
    return found;
}

// One cell is filled, and only the raster list turns the layer on.
TEST(the_affine_page_has_the_map_and_the_paths) {
    const canvas_box map = {32, 34, 384, 384};
    for (uint32_t word = 0; word < 32; word++) {
        put(128 + 4 * word, 0x11111111);
    }
    put(VID_PALETTE(1), COLOR);
    put(MAP + 4 * (64 * 40 + 5), 0x00010001);
    put(LIST, VID_RASTER_ENTRY_TARGET((VID_AFFINE_MAP - VID_PALETTE(0)) / 4) |
                  VID_RASTER_ENTRY_VALUE(MAP | VID_AFFINE_MAP_SHOW(1)) | VID_RASTER_ENTRY_WAIT(63));
    put(VID_RASTER, LIST | VID_RASTER_RUN(1));
    put(VID_AFFINE_START_Y, 16 * 800);
    put(VID_AFFINE_STEP_X, MODEL_AFFINE_ONE);
    put(VID_MODE, VID_MODE_DOUBLE(1));
    viewer_affine(&video, (viewer_mouse){0, 0}, &page);
    assert_int_equal(count(COLOR, map), 0);

    put(VID_FEATURES, VID_FEATURES_AFFINE(1));
    viewer_affine(&video, (viewer_mouse){0, 0}, &page);
    assert_int_equal(count(COLOR, (canvas_box){map.x + 6 * 5, map.y + 6 * 40, 6, 6}), 36);
    assert_int_equal(count(CANVAS_YELLOW, map), 320 * 6 / 16);
    assert_int_equal(page.pixels[map.y + 300][map.x], CANVAS_YELLOW);
}

TEST(blends_and_the_top_depth_are_named_only_while_they_act) {
    put(VID_PALETTE(257), COLOR | VID_PALETTE_BLEND(VID_PALETTE_BLEND_ALPHA_25));
    put(VID_SPRITE_ACROSS(3), VID_SPRITE_ACROSS_DEPTH(3) | VID_SPRITE_ACROSS_ON_TOP(1));
    for (int on = 0; on < 2; on++) {
        put(VID_FEATURES, VID_FEATURES_TRANSLUCENCY(on) | VID_FEATURES_ON_TOP(on));
        assert_string_equal(inspector_blend_name(&video, 257), on ? ", 25% opaque" : "");
        g_autoptr(GString) text = g_string_new(NULL);
        inspector_describe_sprite(&video, 3, text);
        assert_non_null(strstr(text->str, on ? "on top" : "in front"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_affine_page_has_the_map_and_the_paths),
        cmocka_unit_test(blends_and_the_top_depth_are_named_only_while_they_act),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
