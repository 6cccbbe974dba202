// The default way to run the RTL: two threads, one following the other.
//
//   system thread    CPU, flash and sound; notes each request to the video core
//   painter thread   the video core, given those requests on the same clocks
//
// The system thread hands each frame over in slices of a few lines. It begins a frame when the
// caller asks for it if somebody is playing, so that the pads are fresh, and otherwise one frame
// sooner, so that the painter never waits.
//
// This is exact because the core's bus timing follows from the beam alone. Only a read needs the
// core itself: the system thread then borrows it, and runs it as far as the answer.
#include <glib.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "common/report.h"
#include "sim/rtl/painter.h"
#include "sim/rtl/runner.h"
#include "sim/rtl/testbench.h"

enum { SLICE_LINES = 35, FRAME_SLICES = MACHINE_LINES / SLICE_LINES };
_Static_assert(MACHINE_LINES % SLICE_LINES == 0, "a frame is a whole number of slices");

typedef struct pipeline pipeline;

typedef struct {
    pipeline *console;
    pthread_t thread;
    uint64_t done; // slices
} stage;

struct pipeline {
    machine base;
    testbench bench;
    monitor display;
    rtl_frame frames[2];
    size_t requests_by[2 * FRAME_SLICES]; // how many its frame had at the end of each slice

    painter video;
    pthread_mutex_t video_lock;

    stage caller, system, painting; // the caller's count is of what it has asked for

    pthread_mutex_t lock; // guards each stage's count, and `closing`
    pthread_cond_t progress;
    bool closing;
};

// Waits until a stage has done that many slices. False if the machine is closing instead.
static bool await(const stage *other, uint64_t slices) {
    pipeline *console = other->console;
    pthread_mutex_lock(&console->lock);
    while (other->done < slices && !console->closing) {
        pthread_cond_wait(&console->progress, &console->lock);
    }
    const bool reached = !console->closing;
    pthread_mutex_unlock(&console->lock);
    return reached;
}

static void advance(stage *own, unsigned slices) {
    pthread_mutex_lock(&own->console->lock);
    own->done += slices;
    pthread_mutex_unlock(&own->console->lock);
    pthread_cond_broadcast(&own->console->progress);
}

static rtl_frame *frame_of(const stage *own) {
    return &own->console->frames[own->done / FRAME_SLICES % 2];
}

static size_t *requests_of(const stage *own) {
    return &own->console->requests_by[own->done % G_N_ELEMENTS(own->console->requests_by)];
}

static uint32_t video_data(void *context, rtl_frame *frame, uint32_t clock) {
    pipeline *console = context;
    const uint64_t frame_start = console->system.done / FRAME_SLICES * FRAME_SLICES;
    if (!await(&console->painting, frame_start)) {
        return 0;
    }
    pthread_mutex_lock(&console->video_lock);
    const uint32_t data = painter_run_to(&console->video, frame, frame->request_count, clock);
    pthread_mutex_unlock(&console->video_lock);
    return data;
}

static void hand_over_slice(stage *system) {
    *requests_of(system) = frame_of(system)->request_count;
    advance(system, 1);
}

static void line_begins(void *context, unsigned line) {
    if (line > 0 && line % SLICE_LINES == 0) {
        hand_over_slice(&((pipeline *)context)->system);
    }
}

static void *run_system(void *context) {
    stage *own = context;
    testbench *bench = &own->console->bench;
    bool running = true;
    while (running && await(&own->console->caller, own->done + bench->desc.live * FRAME_SLICES)) {
        rtl_frame *frame = frame_of(own);
        testbench_run_frame(bench, frame);
        running = frame->result.state == MACHINE_RUNNING;
        hand_over_slice(own);
    }
    return NULL;
}

static void *run_painter(void *context) {
    stage *own = context;
    pipeline *console = own->console;
    while (await(&console->system, own->done + 1)) {
        const unsigned end_line = (own->done % FRAME_SLICES + 1) * SLICE_LINES;
        pthread_mutex_lock(&console->video_lock);
        if (end_line == MACHINE_LINES) {
            painter_finish(&console->video, frame_of(own));
        } else {
            painter_run_to(&console->video, frame_of(own), *requests_of(own),
                           end_line * MACHINE_LINE_CLOCKS);
        }
        pthread_mutex_unlock(&console->video_lock);
        advance(own, 1);
    }
    return NULL;
}

static const machine_frame *next(machine *base) {
    pipeline *console = (pipeline *)base;
    rtl_frame *frame = frame_of(&console->caller);
    advance(&console->caller, FRAME_SLICES);
    await(&console->painting, console->caller.done);
    return frame_show(frame, &console->display);
}

static void close_pipeline(machine *base) {
    pipeline *console = (pipeline *)base;
    pthread_mutex_lock(&console->lock);
    console->closing = true;
    pthread_mutex_unlock(&console->lock);
    pthread_cond_broadcast(&console->progress);

    pthread_join(console->system.thread, NULL);
    pthread_join(console->painting.thread, NULL);
    console->bench.soc->close(console->bench.soc);
    painter_close(&console->video);
    pthread_mutex_destroy(&console->video_lock);
    pthread_cond_destroy(&console->progress);
    pthread_mutex_destroy(&console->lock);
    g_free(console);
}

static void start(stage *own, void *(*body)(void *)) {
    const int error = pthread_create(&own->thread, NULL, body, own);
    if (error != 0) {
        (void)report_error("cannot start a thread: %s; try --lockstep", strerror(error));
        exit(EXIT_REFUSED);
    }
}

machine *pipeline_open(const machine_desc *desc, const rtl_board *board) {
    pipeline *console = g_new0(pipeline, 1);
    console->base = (machine){next, close_pipeline};
    console->caller.console = console->system.console = console->painting.console = console;
    pthread_mutex_init(&console->video_lock, NULL);
    pthread_mutex_init(&console->lock, NULL);
    pthread_cond_init(&console->progress, NULL);

    testbench_init(&console->bench, shim_split_open(), desc, board);
    console->bench.video = (testbench_video){console, video_data, line_begins};
    painter_open(&console->video);

    start(&console->painting, run_painter);
    start(&console->system, run_system);
    return &console->base;
}
