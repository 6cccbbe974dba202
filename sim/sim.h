// The simulator, as the tools see it: it runs what a flash holds.
//
// The same code serves every machine. Linked with sim/rtl/ it runs the Verilog; linked with
// sim/native/, the engine and a game, it is that game's own executable. It brings the emulator.
#ifndef TESSERA_SIM_H
#define TESSERA_SIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/machine.h"

// All zeros is a run in a window with no option given.
typedef struct {
    bool headless, draw_all, demo, emulate, native, lockstep, profile;
    bool has_seed;
    uint32_t seed;
    uint32_t frames; // 0 for no end
    const char *screenshot, *wav, *input, *record, *save, *stats, *trace, *gif, *state;
    uint32_t trace_first, trace_last;
} sim_options;

// Whether the options can go together. If not, it says why.
bool sim_options_agree(const sim_options *options);

typedef enum { SIM_UNCHANGED, SIM_REBUILT, SIM_BUILD_FAILED } sim_change;

// What to run. Only `title` and `load` are required.
typedef struct {
    const char *title; // for the window, and the names of screenshots
    bool still;        // headless, stop after the first update unless --frames says otherwise
    bool ends;         // it stops by itself, so with no display it still runs to its end
    bool no_saves;     // the program saves nothing, so leave the user's save file alone
    void *context;

    // Puts the directory, the ROMs and the boot record into `flash`, which is 16 MiB of 0xFF. The
    // seed and the demo flag in `options` are final: a recording may have set them. The simulator
    // then fills the save area. On failure it prints why and returns false.
    bool (*load)(void *context, const sim_options *options, uint8_t *flash);

    // For save states: the header's checksum in the file of the ROM that `load` starts. The one in
    // flash will not do, as it depends on which assets the ROM shares with others.
    uint32_t (*rom_checksum)(void *context);

    // Live reload, polled ten times a second in a window. SIM_REBUILT restarts the console through
    // `load`. SIM_BUILD_FAILED keeps the game running and shows `message` until the next rebuild.
    // With this hook a crashed game leaves the window open, waiting for the fix.
    sim_change (*poll)(void *context, char *message, size_t size);

    // The ROM of this name is now the one that runs: it has started, or the run has gone back to
    // it. May be null.
    void (*rom_started)(void *context, const char *name);

    // Says where in the source a crashed or hung CPU is, and what any fault was. The result
    // is null, or goes to g_free(). May be null.
    char *(*locate)(void *context, const machine_frame *last);

    // If saves are kept in a file: once before the run, and with `saved` after each write to it.
    // May be null.
    void (*saves_used)(void *context, const char *path, bool saved);

    // With --profile, at the end.
    void (*profile)(void *context, const machine_profile *profile);

    // As in machine_desc.
    char *(*find_module)(void *context, uint32_t rom);

    // Where the window's key saves a test: the recording so far as play-N.input, and its last
    // picture as play-N.png. The recording holds its own seed, starting save and length, so a
    // headless run with `input` and `screenshot` alone repeats it. Null means the current folder.
    const char *test_folder;
} sim_program;

// Runs until the options, the program or the user end it. Returns the exit status.
int sim_run(const sim_options *options, const sim_program *program);

#endif
