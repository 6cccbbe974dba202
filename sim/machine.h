// A running console, as the front end sees it: flash and pads in, frames out.
//
// An executable links one of two implementations: sim/rtl/ runs the Verilog, and sim/native/ runs a
// game compiled for the host against the reference model. The emulator, which goes beside either,
// has the same functions under other names, in sim/front/emulated.h.
#ifndef TESSERA_MACHINE_H
#define TESSERA_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MACHINE_WIDTH = 640,
    MACHINE_HEIGHT = 480,
    MACHINE_LINES = 525, // lines in a frame, and so sound samples in a frame
    MACHINE_LINE_CLOCKS = 800,
    MACHINE_FRAME_CLOCKS = MACHINE_LINES * MACHINE_LINE_CLOCKS,
    MACHINE_VBLANK_LINES = 43, // at the start of each frame
    MACHINE_VBLANK_CLOCKS = MACHINE_VBLANK_LINES * MACHINE_LINE_CLOCKS,
    MACHINE_FIRST_SHOWN_LINE = MACHINE_LINES - MACHINE_HEIGHT,
    MACHINE_FRAME_RATE = 60,
    MACHINE_SAMPLE_RATE = MACHINE_LINES * MACHINE_FRAME_RATE,
    MACHINE_FLASH_SIZE = 16 << 20,
    MACHINE_DIRECTORY = 1 << 20, // flash address of the directory
    MACHINE_RAM_WORDS = 16384,
    MACHINE_PROFILED_FLASH_WORDS = 1 << 20, // from the start of the flash code
};

typedef enum {
    MACHINE_RUNNING,
    MACHINE_ENDED,   // the program finished, or `last_update` has been shown
    MACHINE_CRASHED, // the program sent a report to the log and stopped
    MACHINE_HUNG,    // an update has run for seconds; see `cpu`
    MACHINE_BROKEN,  // the hardware broke a rule of the monitor or the flash; see `fault`
} machine_state;

// A write to the video core. The offset is in bytes, as in the register reference.
typedef struct {
    uint32_t offset, value;
} machine_write;

// The soft CPU, as a debugger sees it.
typedef struct {
    bool faulted; // at `pc`; all this is then from before the boot ROM took over
    bool strayed; // the fault was an access outside the memory map, and not a bad instruction
    uint32_t pc, registers[32], ram[MACHINE_RAM_WORDS];
} machine_cpu;

typedef struct {
    uint64_t clocks; // with those spent waiting for the cache
    uint64_t misses; // lines that the cache fetched, for the instruction itself or for its load
} machine_cost;

// What each instruction has cost since the boot ROM last began to load a program.
typedef struct {
    machine_cost ram[MACHINE_RAM_WORDS], flash[MACHINE_PROFILED_FLASH_WORDS];
    machine_cost boot, elsewhere;
} machine_profile;

// One frame: a vblank and the picture that follows it.
typedef struct {
    uint16_t pixels[MACHINE_HEIGHT][MACHINE_WIDTH]; // 0x0RGB
    int16_t samples[MACHINE_LINES][2];              // left, right
    machine_state state;                            // anything but RUNNING makes it the last
    uint32_t updates;                               // the picture shows the result of this many

    bool late;                              // an update or its commit missed this frame
    float cpu_busy;                         // share of the frame spent in update and commit
    uint16_t sprite_pixels[MACHINE_HEIGHT]; // summed widths of the sprites drawn on each line
    uint32_t overflow_lines, audio_underruns;

    const machine_write *writes; // the CPU's writes during this frame, for the viewers
    size_t write_count;
    const machine_cpu *cpu; // in the last frame, unless the game is native; otherwise null
    const char *fault;      // for MACHINE_BROKEN
} machine_frame;

// The callbacks run one at a time, but perhaps on another thread, and up to two frames ahead of
// the frame that machine_next() last returned. If `live` is set, they run only during that call.
// Any may be null.
typedef struct {
    uint8_t *flash;       // MACHINE_FLASH_SIZE bytes, which the machine reads and writes
    uint32_t last_update; // run no update after this one; 0 for no end

    void *context;
    // The buttons (HAL_BUTTON_*) that player 0 or 1 holds in an update. Updates count from 1,
    // and each is asked about once for each player.
    uint16_t (*buttons)(void *context, uint32_t update, int player);
    void (*log)(void *context, char byte);
    // A program or an erase has finished.
    void (*flash_changed)(void *context, uint32_t address, uint32_t size);

    // Hints, which the RTL ignores. The last frame is always drawn.
    bool (*watched)(void *context); // whether anybody will look at the next frame
    bool silent;                    // nobody listens to the samples

    // For a native game only. Its first boot runs the game that is linked in. Every later one, as
    // when the launcher starts a game, needs fresh variables, and so loads a module: the same
    // objects as a shared library. This gives the module's path, for g_free(), or null if the ROM
    // at that flash address has none.
    char *(*find_module)(void *context, uint32_t rom);

    // For the RTL only.
    bool live;                        // somebody is playing: never ask for buttons ahead of time
    bool lockstep;                    // evaluate the whole SoC on every clock
    machine_profile *profile;         // null, or where to count
    const char *trace_path;           // null, or a waveform file to write; implies lockstep
    uint32_t trace_first, trace_last; // the updates whose frames go in it
} machine_desc;

// How a machine calls the first two.
static inline uint16_t machine_ask_buttons(const machine_desc *desc, uint32_t update, int player) {
    return desc->buttons ? desc->buttons(desc->context, update, player) : 0;
}

static inline void machine_pass_log(const machine_desc *desc, char byte) {
    if (desc->log) {
        desc->log(desc->context, byte);
    }
}

typedef struct machine machine;

// Powers a console on. On failure it prints why and returns null.
machine *machine_open(const machine_desc *desc);

// Runs to the end of the next frame, which stays valid until the next call.
const machine_frame *machine_next(machine *console);

void machine_close(machine *console);

#endif
