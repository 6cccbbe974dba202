// Commands that each make a file, run side by side and only when they have to: when the command,
// its program, or the contents of anything that it read or wrote have changed.
#ifndef TESSERA_BUILDER_STEPS_H
#define TESSERA_BUILDER_STEPS_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *output; // the file that names the step
    GStrvBuilder *command, *inputs;
    GStrvBuilder *outputs;  // it has `output` already
    GStrvBuilder *depfiles; // where the command lists more inputs, as `gcc -MD` does
    const char *context;    // null, or any text whose change makes the step stale
} build_step;

// Adds a step to a queue. Its messages are kept in `log` or, if that is null, beside its output.
build_step *steps_add(GQueue *steps, const char *output, const char *log);

// Adds a word to a step's command line.
G_GNUC_PRINTF(2, 3) void step_add_word(build_step *step, const char *format, ...);

// Adds a file to a step's command line and to its inputs.
void step_add_input(build_step *step, const char *path);

// Runs the steps that are stale, none of which may need another, and empties the queue. With
// `inputs`, adds all that they read. A command that fails has given its own message.
bool steps_run(GQueue *steps, GStrvBuilder *inputs);

// Empties the queue without running anything.
void steps_drop(GQueue *steps);

#endif
