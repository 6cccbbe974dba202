// Commands that each make a file, run side by side and only when they have to: when the command,
// its program, or the contents of anything that it read or wrote have changed.
#ifndef TESSERA_TOOLS_STEPS_H
#define TESSERA_TOOLS_STEPS_H

#include <stdint.h>
#include <sys/types.h>

#include "common/list.h"

typedef struct {
    string_list command;
    string_list inputs;
    string_list outputs;  // the first names the step
    string_list depfiles; // where the command lists more inputs, as `gcc -MD` does
    const char *context;  // null, or any text whose change makes the step stale
    const char *log;      // null, or where its messages are kept if not beside the first output
    bool fresh;           // it was found not to need running
    pid_t child;          // while it runs
    int64_t started;
} build_step;

typedef struct {
    build_step *items;
    size_t count;
} step_list;

// The new step, whose address holds until the next is added.
build_step *steps_add(step_list *steps, const char *output);

// Adds a file to a step's command line and to its inputs.
void step_add_input(build_step *step, const char *path);

// Runs the steps that are stale, none of which may need another, and empties the list. With
// `inputs`, adds all that they read. A command that fails has given its own message.
bool steps_run(step_list *steps, string_list *inputs);

#endif
