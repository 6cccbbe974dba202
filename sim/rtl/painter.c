#include "sim/rtl/painter.h"

enum {
    SKIP_FROM = 72,                    // in a line: the raster list's gap is over
    SKIP_TO = MACHINE_LINE_CLOCKS - 8, // and the beam has yet to notice the line's end
};

void painter_open(painter *copy, unsigned nth, unsigned count) {
    *copy = (painter){.core = shim_video_open(),
                      .first_line = MACHINE_LINES * nth / count,
                      .end_line = MACHINE_LINES * (nth + 1) / count};
}

void painter_close(painter *copy) {
    shim_video_close(copy->core);
}

// Runs as far as `clock` or the end of the line, whichever is first.
static void run_in_line(painter *copy, rtl_frame *frame, uint32_t clock) {
    const unsigned line = copy->clock / MACHINE_LINE_CLOCKS;
    const uint32_t start = line * MACHINE_LINE_CLOCKS;
    const uint32_t end = start + MACHINE_LINE_CLOCKS;
    const uint32_t stop = clock < end ? clock : end;

    if (line >= copy->first_line && line < copy->end_line) {
        shim_video_run(copy->core, stop - copy->clock, frame->vga + copy->clock);
        frame->meters[line] = shim_video_meter(copy->core);
    } else {
        uint16_t unseen[MACHINE_LINE_CLOCKS];
        const bool warming_up =
            line < copy->first_line && line + FRAME_SPRITE_LEAD >= copy->first_line;
        if (!warming_up && copy->clock == start && stop == end) {
            shim_video_run(copy->core, SKIP_FROM, unseen);
            shim_video_skip(copy->core, SKIP_TO - SKIP_FROM);
            copy->clock = start + SKIP_TO;
        }
        shim_video_run(copy->core, stop - copy->clock, unseen);
    }
    copy->clock = stop;
}

static void run_between_requests(painter *copy, rtl_frame *frame, uint32_t clock) {
    while (copy->clock < clock) {
        run_in_line(copy, frame, clock);
    }
}

uint32_t painter_run_to(painter *copy, rtl_frame *frame, uint32_t clock) {
    for (; copy->played < frame->request_count; copy->played++) {
        run_between_requests(copy, frame, frame->requests[copy->played].clock);
        shim_video_request(copy->core, frame->requests[copy->played].request);
    }
    run_between_requests(copy, frame, clock);
    return shim_video_data(copy->core);
}

void painter_finish(painter *copy, rtl_frame *frame) {
    painter_run_to(copy, frame, FRAME_CLOCKS);
    copy->clock = 0;
    copy->played = 0;
}
