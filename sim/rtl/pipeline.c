// The default way to run the RTL: two frames at once, each on its own thread.
//
//   system thread   frame n + 1   CPU, flash and sound; notes each request to the video core
//   video thread    frame n       the video core, given those requests on the same clocks
//
// Frame n + 1 begins only when the caller asks for frame n, which keeps the pads' delay short.
// This is exact because the core's bus timing follows from the beam alone. Only a read needs the
// core itself: the system thread then waits for it to catch up, and runs it as far as the answer.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "sim/rtl/runner.h"

enum { SLOTS = 2 };

typedef struct {
    machine base;
    soc_bench bench;
    video_screen screen;
    rtl_frame slots[SLOTS];
    pthread_t system_thread, video_thread;

    pthread_mutex_t lock;
    pthread_cond_t progress;
    uint64_t run, drawn, taken; // frames that each stage has finished with or, for `taken`, begun
    bool closing;
} pipeline;

// Waits until a stage's count has reached `goal`. False if the machine is closing instead.
static bool await(pipeline *console, const uint64_t *count, uint64_t goal) {
    pthread_mutex_lock(&console->lock);
    while (*count < goal && !console->closing) {
        pthread_cond_wait(&console->progress, &console->lock);
    }
    const bool reached = !console->closing;
    pthread_mutex_unlock(&console->lock);
    return reached;
}

static void advance(pipeline *console, uint64_t *count) {
    pthread_mutex_lock(&console->lock);
    ++*count;
    pthread_mutex_unlock(&console->lock);
    pthread_cond_broadcast(&console->progress);
}

static uint32_t note_request(void *context, timed_request request) {
    pipeline *console = context;
    rtl_frame *slot = &console->slots[console->run % SLOTS];
    rtl_frame_add(slot, request);
    if (request.request.write || !await(console, &console->drawn, console->run)) {
        return 0;
    }
    return screen_answer(&console->screen, slot->requests, slot->request_count, &slot->frame);
}

static void *run_system(void *context) {
    pipeline *console = context;
    while (await(console, &console->taken, console->run)) {
        rtl_frame *slot = &console->slots[console->run % SLOTS];
        rtl_frame_begin(slot);
        bench_run_frame(&console->bench, &slot->frame);
        const bool last = slot->frame.state != MACHINE_RUNNING;
        advance(console, &console->run);
        if (last) {
            break;
        }
    }
    return NULL;
}

static void *run_video(void *context) {
    pipeline *console = context;
    while (await(console, &console->run, console->drawn + 1)) {
        rtl_frame *slot = &console->slots[console->drawn % SLOTS];
        screen_finish(&console->screen, slot->requests, slot->request_count, &slot->frame);
        rtl_frame_end(slot, &console->screen.display);
        advance(console, &console->drawn);
    }
    return NULL;
}

static const machine_frame *next(machine *base) {
    pipeline *console = (pipeline *)base;
    advance(console, &console->taken);
    await(console, &console->drawn, console->taken);
    return &console->slots[(console->taken - 1) % SLOTS].frame;
}

static void close_pipeline(machine *base) {
    pipeline *console = (pipeline *)base;
    pthread_mutex_lock(&console->lock);
    console->closing = true;
    pthread_mutex_unlock(&console->lock);
    pthread_cond_broadcast(&console->progress);
    pthread_join(console->system_thread, NULL);
    pthread_join(console->video_thread, NULL);

    pthread_cond_destroy(&console->progress);
    pthread_mutex_destroy(&console->lock);
    for (size_t i = 0; i < SLOTS; i++) {
        rtl_frame_free(&console->slots[i]);
    }
    screen_close(&console->screen);
    console->bench.soc->close(console->bench.soc);
    free(console);
}

static void start_thread(pthread_t *thread, void *(*body)(void *), pipeline *console) {
    const int error = pthread_create(thread, NULL, body, console);
    if (error != 0) {
        (void)report_error("cannot start a thread: %s; try --lockstep", strerror(error));
        exit(EXIT_REFUSED);
    }
}

machine *pipeline_open(const machine_desc *desc, const rtl_board *board) {
    pipeline *console = alloc_zeroed(1, sizeof *console);
    console->base = (machine){next, close_pipeline};
    screen_open(&console->screen);
    bench_init(&console->bench, shim_split_open(), desc, board,
               (bench_hooks){.context = console, .request = note_request});
    pthread_mutex_init(&console->lock, NULL);
    pthread_cond_init(&console->progress, NULL);
    start_thread(&console->system_thread, run_system, console);
    start_thread(&console->video_thread, run_video, console);
    return &console->base;
}
