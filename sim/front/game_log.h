// The game's log, which the console sends a byte at a time and the user sees a line at a time.
//
// Three kinds of line are the firmware's signals to the simulator. They are read here and nowhere
// else, and are not printed. Released ROMs send them, so their form is fixed:
//   boot: NAME            the ROM of this name has started
//   tessera: dropped N    an update left N things out for want of room
//   fault: CAUSE at 0xN   the boot ROM's report of a fault, which a fuller one replaces
#ifndef TESSERA_FRONT_GAME_LOG_H
#define TESSERA_FRONT_GAME_LOG_H

#include <glib.h>

#include "format/rom.h"
#include "sim/sim.h"

enum { GAME_LOG_RECENT = 6 };

// It starts as {0}.
typedef struct {
    uint64_t dropped;           // the sum of those counts, until the caller clears it
    bool quiet;                 // lines are neither printed nor counted
    char booted[ROM_TEXT_SIZE]; // the name of the ROM that is running

    // The rest is private.
    GString *waiting; // what has yet to be printed; null until the first byte
    GQueue recent;    // the last lines printed, oldest first
} game_log;

void game_log_add(game_log *log, char byte);

// Prints the whole lines on standard error and, with `all`, the rest too.
void game_log_print(game_log *log, const sim_program *program, bool all);

// Tells the program which ROM is running. Call it when the console has gone back in time.
void game_log_announce(const game_log *log, const sim_program *program);

// Adds the last lines printed to `text`. After a crash they are the game's report.
void game_log_quote(const game_log *log, GString *text);

// Leaves it empty and fit for use.
void game_log_clear(game_log *log);

#endif
