// A SoC on its board: wires the flash, the pads and the serial port to its pins, and runs it a
// frame at a time. What becomes of its requests to the video core is the caller's business.
#ifndef TESSERA_RTL_BENCH_H
#define TESSERA_RTL_BENCH_H

#include "sim/board/uart.h"
#include "sim/rtl/meter.h"
#include "sim/rtl/rtl.h"
#include "sim/rtl/screen.h"

typedef struct {
    void *context;
    // The CPU has begun a request. For a read, returns the answer if the SoC has no video core.
    uint32_t (*request)(void *context, timed_request request);
    // The frame's nth line is over. May be null.
    void (*line_end)(void *context, unsigned nth);
} bench_hooks;

typedef struct {
    shim_soc *soc;
    update_meter meter;

    // The rest is private.
    machine_desc desc;
    bench_hooks hooks;
    flash_chip flash;
    pad_socket pads[2];
    uart_port uart;
    uint64_t frame_start;
    uint32_t underruns, update_asked;
    bool finished; // the last update has been committed, and the rest goes unheard
} soc_bench;

// The bench must stay where it is from now on.
void bench_init(soc_bench *bench, shim_soc *soc, const machine_desc *desc, const rtl_board *board,
                bench_hooks hooks);

// Fills in all of the frame that does not come from the video core.
void bench_run_frame(soc_bench *bench, machine_frame *frame);

#endif
