#include "sim/rtl/screen.h"

enum {
    FRAME_CLOCKS = MACHINE_LINES * MACHINE_LINE_CLOCKS,
    BLANK_LINES = MACHINE_LINES - MACHINE_HEIGHT,
    SCAN_AHEAD = 2, // lines
};

void screen_open(video_screen *screen) {
    *screen = (video_screen){.core = shim_video_open()};
}

void screen_close(video_screen *screen) {
    shim_video_close(screen->core);
}

void screen_note_meter(machine_frame *frame, unsigned nth, shim_sprite_meter meter) {
    const unsigned row = nth + SCAN_AHEAD - BLANK_LINES;
    if (nth == 0) {
        frame->overflow_lines = 0;
    }
    if (row < MACHINE_HEIGHT) {
        frame->sprite_pixels[row] = meter.pixels;
        frame->overflow_lines += meter.overflow;
    }
}

static void run_to(video_screen *screen, uint32_t clock, machine_frame *frame) {
    screen->display.pixels = frame->pixels;
    while (screen->clock < clock) {
        const unsigned line = screen->clock / MACHINE_LINE_CLOCKS;
        const uint32_t line_end = (line + 1) * MACHINE_LINE_CLOCKS;
        const uint32_t clocks = (clock < line_end ? clock : line_end) - screen->clock;
        uint16_t vga[MACHINE_LINE_CLOCKS];
        shim_video_run(screen->core, clocks, vga);
        monitor_feed(&screen->display, vga, clocks);
        screen->clock += clocks;
        if (screen->clock == line_end) {
            screen_note_meter(frame, line, shim_video_meter(screen->core));
        }
    }
}

static void play(video_screen *screen, const timed_request *requests, size_t count,
                 machine_frame *frame) {
    for (; screen->played < count; screen->played++) {
        run_to(screen, requests[screen->played].clock, frame);
        shim_video_request(screen->core, requests[screen->played].request);
    }
}

void screen_finish(video_screen *screen, const timed_request *requests, size_t count,
                   machine_frame *frame) {
    play(screen, requests, count, frame);
    run_to(screen, FRAME_CLOCKS, frame);
    screen->clock -= FRAME_CLOCKS; // an answer may have run a few clocks into the next frame
    screen->played = 0;
}

uint32_t screen_answer(video_screen *screen, const timed_request *requests, size_t count,
                       machine_frame *frame) {
    play(screen, requests, count, frame);
    uint32_t data = 0;
    while (!shim_video_answered(screen->core, &data)) {
        run_to(screen, screen->clock + 1, frame);
    }
    return data;
}
