// The Verilated models, for C. A shim only clocks its models and carries signals between ports.
//
// Every model starts with random contents in all of its RAMs and flip-flops, is reset, and is then
// run for one clock before the caller gets it. A frame begins with vblank, and reset leaves the
// beam there. So the clocks of a frame, as they are counted here, are one behind the video core's
// own count.
#ifndef TESSERA_RTL_SHIM_H
#define TESSERA_RTL_SHIM_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/board/flash_chip.h"
#include "sim/machine.h"

#ifdef __cplusplus
extern "C" {
#endif

// The VGA pins on one clock. The syncs are active low.
enum { VGA_COLOR = 0xFFF, VGA_DE = 1 << 12, VGA_VSYNC = 1 << 13, VGA_HSYNC = 1 << 14 };

// The signals of sim_watched.vh.
enum {
    WATCHED_FLASH = 0xF, // as in board/flash_chip.h; with a chip attached, these do not end a run
    WATCHED_PAD_LATCH = 1 << 4,
    WATCHED_PAD_CLOCK = 1 << 5,
    WATCHED_UART = 1 << 6,
    WATCHED_PHASE_SHIFT = 7,
    WATCHED_PHASE = 7 << WATCHED_PHASE_SHIFT,
    WATCHED_VIDEO_REQUEST = 1 << 10,
    WATCHED_UNDERRUN = 1 << 11,
    WATCHED_VIDEO_ANSWER = 1 << 12, // split only: the CPU is about to take `video_data`
    WATCHED_FAULT = 1 << 13,        // the CPU has faulted, and restarts on the next clock
};

typedef struct {
    bool write;
    uint16_t address; // counts words
    uint32_t data;
} shim_request;

typedef struct {
    uint16_t pixels;
    bool overflow;
} shim_sprite_meter;

// ---- The video core alone.

typedef struct shim_video shim_video;
shim_video *shim_video_open(void);
void shim_video_close(shim_video *video);

// Holds reset for that many clocks, with the bus as it is. Then it takes any request away.
void shim_video_reset(shim_video *video, uint32_t clocks);
// Puts a request on the bus, where it stays until the core acknowledges it.
void shim_video_request(shim_video *video, shim_request request);
void shim_video_run(shim_video *video, uint32_t clocks, uint16_t *vga);
uint32_t shim_video_data(const shim_video *video);
shim_sprite_meter shim_video_meter(const shim_video *video);

// ---- The SoC. `shim_split` leaves the video core out; `shim_whole` is all of it, for --lockstep.

typedef struct {
    flash_chip *flash;         // or null; the shim clocks it
    uint8_t pad_data, buttons; // change these only in answer to `watched`
    uint32_t video_data;       // split only: what the video core has on its data bus
    uint16_t *vga;             // whole only: where the next clock's pins go; the shim moves it on
    machine_profile *profile;  // or null
} shim_inputs;

typedef struct {
    shim_request request; // while WATCHED_VIDEO_REQUEST is set
    int16_t left, right;
    uint32_t pc;
    shim_sprite_meter meter; // whole only
} shim_outputs;

typedef struct shim_soc shim_soc;
struct shim_soc {
    shim_inputs in;
    uint32_t watched;
    uint64_t clock; // how many it has run

    // Runs that many clocks, or up to one that changes `watched`. Returns how many it ran.
    uint32_t (*run)(shim_soc *soc, uint32_t clocks);
    shim_outputs (*outputs)(const shim_soc *soc);
    void (*inspect)(const shim_soc *soc, machine_cpu *cpu);
    void (*close)(shim_soc *soc);
};

shim_soc *shim_split_open(void);
void shim_split_reset(shim_soc *soc);
shim_soc *shim_whole_open(bool traceable);

// Writes the whole SoC's signals to an FST file from now on, or stops if `path` is null.
void shim_whole_trace(shim_soc *soc, const char *path);

#ifdef __cplusplus
}
#endif

#endif
