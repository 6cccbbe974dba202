// --lockstep: the whole SoC on every clock, on the caller's thread. It is the baseline that
// pipeline.c must match bit for bit, and the source of waveforms.
#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "common/report.h"
#include "hal/registers.h"
#include "sim/rtl/runner.h"
#include "sim/rtl/testbench.h"

typedef struct {
    machine base;
    testbench bench;
    monitor display;
    rtl_frame frame;
    enum { TRACE_AHEAD, TRACE_ON, TRACE_OVER } trace;
} lockstep;

// A frame that begins with n updates committed is the one that shows update n + 1.
static void follow_trace(lockstep *console) {
    const machine_desc *desc = &console->bench.desc;
    const uint32_t update = console->bench.meter.updates + 1;
    const bool booted = console->bench.meter.phase != SYS_PHASE_NOW_LOAD || update > 1;
    if (console->trace == TRACE_AHEAD && booted && update >= desc->trace_first) {
        shim_whole_trace(console->bench.soc, desc->trace_path);
        console->trace = TRACE_ON;
    } else if (console->trace == TRACE_ON && update > desc->trace_last) {
        shim_whole_trace(console->bench.soc, NULL);
        console->trace = TRACE_OVER;
    }
}

static const machine_frame *next(machine *base) {
    lockstep *console = (lockstep *)base;
    follow_trace(console);
    testbench_run_frame(&console->bench, &console->frame);
    return frame_show(&console->frame, &console->display);
}

static void close_lockstep(machine *base) {
    lockstep *console = (lockstep *)base;
    console->bench.soc->close(console->bench.soc);
    g_free(console);
}

// Verilator would go on in silence without the file.
static bool can_write(const char *path) {
    FILE *file = fopen(path, "wb");
    return (file && fclose(file) == 0) ||
           report_error("%s: cannot write the waveform: %s", path, strerror(errno));
}

machine *lockstep_open(const machine_desc *desc, const rtl_board *board) {
    if (desc->trace_path && !can_write(desc->trace_path)) {
        return NULL;
    }
    lockstep *console = g_new0(lockstep, 1);
    console->base = (machine){next, close_lockstep};
    console->trace = desc->trace_path ? TRACE_AHEAD : TRACE_OVER;
    testbench_init(&console->bench, shim_whole_open(desc->trace_path != NULL), desc, board);
    return &console->base;
}
