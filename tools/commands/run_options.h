// The options of a run, which `run`, `view`, `play` and a native game's executable all take.
#ifndef TESSERA_COMMANDS_RUN_OPTIONS_H
#define TESSERA_COMMANDS_RUN_OPTIONS_H

#include "tools/commands/arguments.h"

extern const option run_options[];

// --at, which `view` passes on to a native executable.
#define AT_OPTION(help)                                                                            \
    READ_OPTION("--at", "X,Y", "two whole numbers of pixels, as in --at 320,0",                    \
                run_options_read_at, help)
bool run_options_read_at(const char *text, arguments *given);

#endif
