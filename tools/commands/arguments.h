// The command line. A command lists its options, and both parsing and --help follow that list.
#ifndef TESSERA_TOOLS_ARGUMENTS_H
#define TESSERA_TOOLS_ARGUMENTS_H

#include <stdio.h>

#include "common/list.h"
#include "sim/sim.h"

// Every option of every command. A flag that was given holds its own name.
typedef struct {
    const char *output, *into, *export, *web, *emulate, *native, *quiet, *renew, *template_name;
    const char *board, *pmod2, *bitstream, *games_only, *no_bundled, *no_bootloader;
    const char *flash_size, *dry_run;
    const char *at, *doubled, *level, *rom, *watch, *shown;
    bool help;
    string_list operands;
    sim_options run;
    string_list run_words; // the options of a run, as they were typed
} arguments;

typedef struct {
    const char *name;
    const char *value; // its name in the help; null for a flag
    size_t field;
    const char *help;
} option;

#define OPTION(name, value, field, help)                                                           \
    { name, value, offsetof(arguments, field), help }

typedef struct {
    const char *name;
    const char *operands; // for the help
    size_t least, most;   // operands
    const char *summary, *details;
    const option *options; // ends with {0}
    bool runs;             // it also takes the options of a run
    int (*perform)(const arguments *given);
} command;

// Parses a null-terminated `argv`, then performs the command or prints its help. Returns the exit
// status.
int command_perform(const command *chosen, char *const *argv);

// Parses --at. Without that option the position is 0,0.
bool arguments_position(const arguments *given, int32_t *x, int32_t *y);

#endif
