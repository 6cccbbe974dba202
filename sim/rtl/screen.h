// A video core with a monitor on it, played a frame's worth of time-stamped bus requests.
#ifndef TESSERA_RTL_SCREEN_H
#define TESSERA_RTL_SCREEN_H

#include <stddef.h>
#include <stdint.h>

#include "sim/machine.h"
#include "sim/rtl/monitor.h"
#include "sim/rtl/shim.h"

typedef struct {
    uint32_t clock; // from the start of the frame
    shim_request request;
} timed_request;

typedef struct {
    monitor display;

    // The rest is private.
    shim_video *core;
    uint32_t clock;
    size_t played;
} video_screen;

void screen_open(video_screen *screen);
void screen_close(video_screen *screen);

// `requests` are all of the frame's so far; those that an earlier call has played are skipped.
// screen_finish() draws the rest of the frame. screen_answer() draws only as far as the core needs
// to answer the last request, and returns what it read.
void screen_finish(video_screen *screen, const timed_request *requests, size_t count,
                   machine_frame *frame);
uint32_t screen_answer(video_screen *screen, const timed_request *requests, size_t count,
                       machine_frame *frame);

// Notes in a frame what the core's sprite meter says at the end of the frame's nth line.
void screen_note_meter(machine_frame *frame, unsigned nth, shim_sprite_meter meter);

#endif
