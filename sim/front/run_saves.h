// A run's saves: the console's save area, and the file, if any, that keeps up with it. A function
// that returns false has said why.
#ifndef TESSERA_FRONT_RUN_SAVES_H
#define TESSERA_FRONT_RUN_SAVES_H

#include "sim/saves/save_memory.h"
#include "sim/sim.h"

typedef struct {
    save_memory area; // what the console's save area holds
    char *path;       // of the file; null if saves are not kept
    bool went_back;   // the console has returned to an earlier time, so the file may hold more

    // The rest is private.
    const sim_program *program;
    save_memory stored; // what `area` held when its changes last reached the file
    bool changed;       // since then
    double retry_time;  // after a failure to store them
} run_saves;

// Chooses the file and reads it. `recorded` is the save area that --input starts with, or null.
bool run_saves_open(run_saves *saves, const sim_options *options, const sim_program *program,
                    const uint8_t *recorded);

// The console has programmed or erased these bytes of its flash.
void run_saves_follow(run_saves *saves, const uint8_t *flash, uint32_t address, uint32_t size);

// Stores the changes. Returns false while the file lacks any. After a failure, it lets some seconds
// pass before it tries again.
bool run_saves_store(run_saves *saves);

// The console now holds `area`, which the game has not saved and the file must not get. Only what
// the game saves from now on is merged into the file.
void run_saves_replace(run_saves *saves, const uint8_t *area);

// Tells the program that the file is in use or, with `saved`, that it has been written.
void run_saves_announce(const run_saves *saves, bool saved);

// Makes a last attempt to store the changes.
bool run_saves_close(run_saves *saves);

#endif
