// A copy of the video core that is played a frame's requests, each on its own clock.
//
// Several copies can share a frame, each painting a band of its lines. All of them take every
// request and run every gap of the raster list, so their registers and RAMs stay the same. The
// rest of a line leaves nothing behind that outlasts two lines, so a copy skips it unless it is in
// its band or just above.
#ifndef TESSERA_RTL_PAINTER_H
#define TESSERA_RTL_PAINTER_H

#include "sim/rtl/frame.h"

typedef struct {
    shim_video *core;
    unsigned first_line, end_line; // the band, counted from the start of the frame
    uint32_t clock;
    size_t played;
} painter;

// Paints band `nth` of `count`.
void painter_open(painter *copy, unsigned nth, unsigned count);
void painter_close(painter *copy);

// Runs up to a clock of the frame, whose requests must be complete that far. Returns what the core
// then has on its data bus.
uint32_t painter_run_to(painter *copy, rtl_frame *frame, uint32_t clock);

// Runs to the end of the frame, ready for the next.
void painter_finish(painter *copy, rtl_frame *frame);

#endif
