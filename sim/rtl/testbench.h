// A SoC on its board: wires the flash, the pads and the serial port to its pins, and runs it a
// frame at a time.
#ifndef TESSERA_RTL_TESTBENCH_H
#define TESSERA_RTL_TESTBENCH_H

#include "sim/board/meter.h"
#include "sim/board/uart.h"
#include "sim/rtl/frame.h"
#include "sim/rtl/rtl.h"

// Stands in for the video core, in a SoC that has none.
typedef struct {
    void *context;
    // What the core has on its data bus at a clock of this frame.
    uint32_t (*data)(void *context, rtl_frame *frame, uint32_t clock);
    // The frame has all of its requests up to the start of this line, counted from 0.
    void (*line_begins)(void *context, unsigned line);
} testbench_video;

typedef struct {
    shim_soc *soc;
    machine_desc desc;
    update_meter meter;
    testbench_video video; // all null for the whole SoC

    // The rest is private.
    flash_chip flash;
    pad_socket pads[2];
    uart_port uart;
    uint64_t frame_start;
    uint32_t update_asked;
    machine_cpu cpu;
    bool booting;
    bool finished; // the last update has been committed, and the rest goes unheard
} testbench;

// The bench must stay where it is from now on.
void testbench_init(testbench *bench, shim_soc *soc, const machine_desc *desc,
                    const rtl_board *board);

// Fills in the frame's requests and all of its result that does not come from the video core. The
// whole SoC gives the VGA pins and the meters too.
void testbench_run_frame(testbench *bench, rtl_frame *frame);

#endif
