// A clip, decoded again, shows the frames that went in.

#include <gif_lib.h>
#include <glib.h>
#include <glib/gstdio.h>

#include "sim/outputs/clip.h"
#include "tests/harness/unit.h"

enum { FRAMES = 6, MANY_COLORS = 4, NO_CHANGE = 2 };

static machine_frame frames[FRAMES];
static uint16_t screen[MACHINE_HEIGHT][MACHINE_WIDTH];

// Frame 0 has 255 colours, frame 2 is the same again, and frame 4 has a patch with all 4,096.
static void make_frames(void) {
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            uint16_t color = (x + y) % 255 * 16;
            frames[0].pixels[y][x] = frames[NO_CHANGE].pixels[y][x] = color;
            frames[MANY_COLORS].pixels[y][x] =
                x / 64 == 2 && y / 64 == 3 ? y % 64 * 64 + x % 64 : color;
        }
    }
}

// Returns the picture's delay.
static int paint(GifFileType *gif, int number) {
    GraphicsControlBlock control;
    assert_int_equal(DGifSavedExtensionToGCB(gif, number, &control), GIF_OK);
    const GifImageDesc *box = &gif->SavedImages[number].ImageDesc;
    const GifByteType *index = gif->SavedImages[number].RasterBits;
    for (int i = 0; i < box->Width * box->Height; i++) {
        GifColorType color = box->ColorMap->Colors[index[i]];
        if (index[i] != control.TransparentColor) {
            screen[box->Top + i / box->Width][box->Left + i % box->Width] =
                color.Red / 17 << 8 | color.Green / 17 << 4 | color.Blue / 17;
        }
    }
    return control.DelayTime;
}

static int worst_error(const machine_frame *frame) {
    int worst = 0;
    for (int i = 0; i < MACHINE_HEIGHT * MACHINE_WIDTH * 3; i++) {
        int y = i / 3 / MACHINE_WIDTH, x = i / 3 % MACHINE_WIDTH, shift = i % 3 * 4;
        worst = MAX(worst, abs((screen[y][x] >> shift & 15) - (frame->pixels[y][x] >> shift & 15)));
    }
    return worst;
}

TEST(a_clip_is_exact_up_to_255_colors_and_keeps_time) {
    make_frames();
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "clip.gif", NULL);
    for (int take = 0; take < 2; take++) { // the second replaces the first
        clip *made = clip_open();
        for (int i = 0; i < FRAMES; i++) {
            clip_add(made, &frames[i]);
        }
        assert_true(clip_close(made, path));
    }

    GifFileType *gif = DGifOpenFileName(path, NULL);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_int_equal(gif->ImageCount, FRAMES / 2);
    int hundredths = 0;
    for (int i = 0; i < FRAMES; i += 2) {
        hundredths += paint(gif, i / 2);
        assert_in_range(worst_error(&frames[i]), 0, i == MANY_COLORS ? 3 : 0);
    }
    assert_int_equal(hundredths, FRAMES * 100 / MACHINE_FRAME_RATE);
    assert_int_equal(gif->SavedImages[MANY_COLORS / 2].ImageDesc.Width, 64);
    DGifCloseFile(gif, NULL);
    g_unlink(path);
    g_rmdir(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_is_exact_up_to_255_colors_and_keeps_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
