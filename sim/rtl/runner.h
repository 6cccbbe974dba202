// The two ways to run the RTL, and the frame that both fill.
#ifndef TESSERA_RTL_RUNNER_H
#define TESSERA_RTL_RUNNER_H

#include "sim/rtl/bench.h"

// A frame, with the CPU's requests to the video core during it. Starts as all zeros.
typedef struct {
    machine_frame frame;
    timed_request *requests;
    size_t request_count;
    machine_write *writes;
} rtl_frame;

void rtl_frame_begin(rtl_frame *slot);
void rtl_frame_add(rtl_frame *slot, timed_request request);
// Call once the monitor has seen the whole frame.
void rtl_frame_end(rtl_frame *slot, const monitor *display);
void rtl_frame_free(rtl_frame *slot);

// Each runner's own state begins with this.
struct machine {
    const machine_frame *(*next)(machine *console);
    void (*close)(machine *console);
};

machine *lockstep_open(const machine_desc *desc, const rtl_board *board);
machine *pipeline_open(const machine_desc *desc, const rtl_board *board);

#endif
