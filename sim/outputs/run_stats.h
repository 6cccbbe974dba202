// The figures for --stats: a run's speed, and how near it came to the console's limits.
#ifndef TESSERA_OUTPUTS_RUN_STATS_H
#define TESSERA_OUTPUTS_RUN_STATS_H

#include "common/output.h"
#include "sim/machine.h"

extern const output_kind run_stats_kind;

// It starts as {0}, and counts from the first update on.
typedef struct {
    double start, end; // seconds
    uint64_t video_frames, late_frames, overflow_lines, audio_underruns;
    uint64_t dropped; // for the caller to add to
    uint32_t updates;
    float cpu_busy_max;
    uint16_t sprite_pixels_max;
} run_stats;

// The frame was asked for at `start`, and was ready at `end`.
void run_stats_add(run_stats *stats, const machine_frame *frame, double start, double end);

// Writes them as JSON. On failure it prints why and returns false.
bool run_stats_write(const run_stats *stats, const char *path);

#endif
