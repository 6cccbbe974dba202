// The default way to run the RTL: two frames at once, on threads of their own.
//
//   system thread     frame n + 1   CPU, flash and sound; notes each request to the video core
//   painter threads   frame n       the video core, given those requests on the same clocks
//
// Frame n + 1 begins only when the caller asks for frame n, which keeps the pads' delay short.
//
// This is exact because the core's bus timing follows from the beam alone. Only a read needs the
// core itself: the system thread then waits for it to catch up, and runs it as far as the answer.
#include <glib.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "sim/rtl/bench.h"
#include "sim/rtl/painter.h"
#include "sim/rtl/runner.h"

// With more painters than this, the system thread is the slowest even in a light game.
enum { MOST_PAINTERS = 4 };

typedef struct pipeline pipeline;

typedef struct {
    pipeline *console;
    pthread_t thread;
    uint64_t done; // frames
} stage;

typedef struct {
    stage stage;
    painter copy;
} painter_stage;

struct pipeline {
    machine base;
    soc_bench bench;
    monitor display;
    rtl_frame frames[2];

    stage caller, system; // the caller's count is of the frames that it has asked for
    painter_stage painters[MOST_PAINTERS];
    unsigned painter_count;

    pthread_mutex_t lock; // guards each stage's count, and `closing`
    pthread_cond_t progress;
    bool closing;
};

// Waits until a stage has done that many frames. False if the machine is closing instead.
static bool await(const stage *other, uint64_t frames) {
    pipeline *console = other->console;
    pthread_mutex_lock(&console->lock);
    while (other->done < frames && !console->closing) {
        pthread_cond_wait(&console->progress, &console->lock);
    }
    const bool reached = !console->closing;
    pthread_mutex_unlock(&console->lock);
    return reached;
}

static bool await_painters(const pipeline *console, uint64_t frames) {
    for (unsigned i = 0; i < console->painter_count; i++) {
        if (!await(&console->painters[i].stage, frames)) {
            return false;
        }
    }
    return true;
}

static void advance(stage *own) {
    pthread_mutex_lock(&own->console->lock);
    own->done++;
    pthread_mutex_unlock(&own->console->lock);
    pthread_cond_broadcast(&own->console->progress);
}

static rtl_frame *frame_of(const stage *own) {
    return &own->console->frames[own->done % 2];
}

// The copies agree on VRAM, and each knows of the sprite overflows in its own band.
static uint32_t video_data(void *context, rtl_frame *frame, uint32_t clock) {
    pipeline *console = context;
    uint32_t data = 0;
    if (await_painters(console, console->system.done)) {
        for (unsigned i = 0; i < console->painter_count; i++) {
            data |= painter_run_to(&console->painters[i].copy, frame, clock);
        }
    }
    return data;
}

static void *run_system(void *context) {
    stage *own = context;
    bool running = true;
    while (running && await(&own->console->caller, own->done)) {
        rtl_frame *frame = frame_of(own);
        bench_run_frame(&own->console->bench, frame);
        running = frame->result.state == MACHINE_RUNNING;
        advance(own);
    }
    return NULL;
}

static void *run_painter(void *context) {
    painter_stage *own = context;
    while (await(&own->stage.console->system, own->stage.done + 1)) {
        painter_finish(&own->copy, frame_of(&own->stage));
        advance(&own->stage);
    }
    return NULL;
}

static const machine_frame *next(machine *base) {
    pipeline *console = (pipeline *)base;
    rtl_frame *frame = frame_of(&console->caller);
    advance(&console->caller);
    await_painters(console, console->caller.done);
    return frame_show(frame, &console->display);
}

static void close_pipeline(machine *base) {
    pipeline *console = (pipeline *)base;
    pthread_mutex_lock(&console->lock);
    console->closing = true;
    pthread_mutex_unlock(&console->lock);
    pthread_cond_broadcast(&console->progress);

    pthread_join(console->system.thread, NULL);
    console->bench.soc->close(console->bench.soc);
    for (unsigned i = 0; i < console->painter_count; i++) {
        pthread_join(console->painters[i].stage.thread, NULL);
        painter_close(&console->painters[i].copy);
    }
    pthread_cond_destroy(&console->progress);
    pthread_mutex_destroy(&console->lock);
    free(console);
}

static void start(stage *own, void *(*body)(void *)) {
    const int error = pthread_create(&own->thread, NULL, body, own);
    if (error != 0) {
        (void)report_error("cannot start a thread: %s; try --lockstep", strerror(error));
        exit(EXIT_REFUSED);
    }
}

machine *pipeline_open(const machine_desc *desc, const rtl_board *board) {
    pipeline *console = alloc_zeroed(1, sizeof *console);
    console->base = (machine){next, close_pipeline};
    console->caller.console = console->system.console = console;
    pthread_mutex_init(&console->lock, NULL);
    pthread_cond_init(&console->progress, NULL);

    bench_init(&console->bench, shim_split_open(), desc, board);
    console->bench.video_data = video_data;
    console->bench.video_context = console;

    const unsigned wanted = board->painters ? board->painters : g_get_num_processors() - 1;
    console->painter_count = CLAMP(wanted, 1, MOST_PAINTERS);
    for (unsigned i = 0; i < console->painter_count; i++) {
        console->painters[i].stage.console = console;
        painter_open(&console->painters[i].copy, i, console->painter_count);
        start(&console->painters[i].stage, run_painter);
    }
    start(&console->system, run_system);
    return &console->base;
}
