#include "sim/window/window_overlay.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char help[] = "       Player 1             Player 2\n"
                           "Move   arrows               W A S D\n"
                           "A      X, Space or /        G\n"
                           "B      Z or .               F\n"
                           "X, Y   V, C                 T, R\n"
                           "L, R   B, N                 Q, E\n"
                           "Start  Enter                2\n"
                           "Select Backspace            1\n"
                           "\n"
                           "F1     this help            P    pause\n"
                           "F2     VRAM                 O    step a frame\n"
                           "F3     maps                 Tab  fast-forward (hold)\n"
                           "F4     palettes             F8   restart\n"
                           "F5     sprites              F9   save this run as a test\n"
                           "F6     meters               F11  full screen\n"
                           "Click  what drew a pixel    F12  screenshot\n"
                           "Esc    go back, or quit     M    start or end a GIF clip\n"
                           "\n"
                           "With --emulate, hold the key above Tab to rewind.\n"
                           "F7 saves a state, and F10 loads it.\n";

void overlay_set_text(char **text, char *replacement) {
    g_free(*text);
    *text = replacement;
}

bool overlay_go_back(overlay *shown) {
    if (shown->help) {
        shown->help = false;
    } else if (shown->view) {
        shown->view = NULL;
    } else if (shown->pixel_chosen) {
        shown->pixel_chosen = false;
    } else {
        return false;
    }
    return true;
}

static void draw_dropped(uint64_t count, canvas *on) {
    if (count > 0) {
        char text[80];
        snprintf(text, sizeof text, "%" PRIu64 " dropped for want of room; the log says what",
                 count);
        canvas_panel(on, CANVAS_BOTTOM, CANVAS_RED, text);
    }
}

// Away from the pixel, and from the meters, which are at the top.
static canvas_place place_to_explain(const overlay *shown) {
    if (shown->meters) {
        return shown->pixel.y < MACHINE_HEIGHT * 3 / 4 ? CANVAS_BOTTOM : CANVAS_MIDDLE;
    }
    return shown->pixel.y < MACHINE_HEIGHT / 2 ? CANVAS_BOTTOM : CANVAS_TOP;
}

static void draw_activity(const char *word, canvas *on) {
    canvas_box box = {0, MACHINE_HEIGHT - CANVAS_LINE_HEIGHT - 4,
                      (int)strlen(word) * CANVAS_CHARACTER_WIDTH + 7, CANVAS_LINE_HEIGHT + 4};
    canvas_shade(on, box);
    canvas_print(on, box.x + 4, box.y + 4, CANVAS_YELLOW, "%s", word);
}

static void draw_picture(const overlay *shown, const machine_frame *frame, const inspector *inside,
                         canvas *on) {
    memcpy(on->pixels, frame->pixels, sizeof on->pixels);
    if (shown->meters) {
        inspector_draw_meters(inside, shown->has_cpu, on);
        draw_dropped(shown->dropped, on);
    }
    if (shown->pixel_chosen) {
        inspector_explain(inside, shown->pixel.x, shown->pixel.y, place_to_explain(shown), on);
    }
    if (shown->activity) {
        draw_activity(shown->activity, on);
    }
    if (shown->crash) {
        canvas_panel(on, CANVAS_MIDDLE, CANVAS_RED, shown->crash);
    }
}

void overlay_draw(const overlay *shown, const machine_frame *frame, const inspector *inside,
                  canvas *on) {
    if (shown->view) {
        shown->view(&inside->video, shown->mouse, on);
    } else {
        draw_picture(shown, frame, inside, on);
    }
    if (shown->build_error) {
        canvas_panel(on, CANVAS_TOP, CANVAS_RED, shown->build_error);
    }
    if (shown->help) {
        canvas_panel(on, CANVAS_MIDDLE, CANVAS_WHITE, help);
    }
    if (shown->notice) {
        canvas_panel(on, CANVAS_BOTTOM, CANVAS_YELLOW, shown->notice);
    }
}

void overlay_free(overlay *shown) {
    g_free(shown->crash);
    g_free(shown->build_error);
    g_free(shown->notice);
}
