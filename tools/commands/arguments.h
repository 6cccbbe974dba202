// The command line. A command lists its options, and both parsing and --help follow that list.
#ifndef TESSERA_COMMANDS_ARGUMENTS_H
#define TESSERA_COMMANDS_ARGUMENTS_H

#include <glib.h>

#include "sim/sim.h"

// Every option of every command.
typedef struct {
    char **operands; // they end with a null
    size_t operand_count;
    const char *output, *into, *export, *web, *template_name, *level, *rom, *watch, *shown;
    const char *board, *pmod2, *bitstream, *flash_size;
    bool help, quiet, renew, doubled, games_only, no_bundled, no_bootloader, dry_run;
    int32_t view_x, view_y;
    sim_options run;         // `build` and `test` take their machine from here too
    GStrvBuilder *run_words; // the options of a run, as they were typed
} arguments;

typedef struct {
    const char *name;
    const char *value; // its name in the help; null for a flag
    const char *help;
    const char *needs; // completes "it takes ...", if `value` says too little

    // It sets the bool or the text at this offset, unless it has a function to read its value.
    size_t field;
    bool (*read)(const char *text, arguments *given);
} option;

#define FLAG_OPTION(name, field, help)                                                             \
    { name, NULL, help, "no value", offsetof(arguments, field), NULL }
#define TEXT_OPTION(name, value, field, help)                                                      \
    { name, value, help, value, offsetof(arguments, field), NULL }
#define FILE_OPTION(name, field, help)                                                             \
    { name, "FILE", help, "a file name", offsetof(arguments, field), NULL }
#define READ_OPTION(name, value, needs, read, help)                                                \
    { name, value, help, needs, 0, read }

typedef struct {
    const char *name;
    const char *operands; // for the help
    size_t least, most;   // operands
    const char *summary, *details;
    const option *options;     // null, or a list that ends with {0}
    const option *run_options; // likewise
    int (*perform)(const arguments *given);
    bool native; // it is a game's own executable, which always runs natively
} command;

// Parses a null-terminated `argv`, then performs the command or prints its help. Returns the exit
// status.
int command_perform(const command *chosen, char **argv);

#endif
