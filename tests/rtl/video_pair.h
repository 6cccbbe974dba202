// The video core and the reference model side by side: both get the same writes, and must draw
// the same frame.
#ifndef TESSERA_TESTS_VIDEO_PAIR_H
#define TESSERA_TESTS_VIDEO_PAIR_H

#include "sim/model/video.h"
#include "sim/rtl/painter.h"

enum { PAIR_GAP_CLOCKS = 64 };

// What the core was built without. With one layer it must have no raster list either.
typedef struct {
    bool no_layer1, no_raster;
    unsigned sprites;     // how many it does have
    uint32_t no_features; // bits of FEATURES
} core_size;

#define WHOLE_CORE ((core_size){.sprites = MODEL_SPRITES})

typedef struct {
    core_size size;
    model_video model;
    rtl_frame rtl;              // the frame being put together
    const machine_frame *shown; // the core's latest
    size_t vblank_count;        // requests that the model has been given

    painter copy;
    monitor display;
    unsigned frame_count;
    uint32_t free_clock;
} video_pair;

// The core comes with its palettes and VRAM random, and its sprites off.
video_pair *pair_open(core_size size, uint32_t seed);
void pair_close(video_pair *pair);

// Accesses in this frame's vblank.
void pair_write(video_pair *pair, uint32_t offset, uint32_t value);
uint32_t pair_read(video_pair *pair, uint32_t offset);

// A write after vblank, on line -2 to 479. Calls go in order of time, 40 clocks apart or more.
void pair_write_at(video_pair *pair, int line, unsigned clock, uint32_t offset, uint32_t value);

// Draws the frame on both, and fails the test at the first difference in a line that the register
// reference defines.
void pair_compare(video_pair *pair);

#endif
