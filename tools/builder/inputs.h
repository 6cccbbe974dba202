// What the last build in a folder read, for live reload and for the guard on outputs.
#ifndef TESSERA_BUILDER_INPUTS_H
#define TESSERA_BUILDER_INPUTS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// Records these files and folders, but for the build's own. It began at `started`, by digest_now().
bool inputs_write(const char *built, GStrv paths, int64_t started);

// Whether there is such a record, and whether all that it names is unchanged.
bool inputs_are_known(const char *built);
bool inputs_are_unchanged(const char *built);

// Keeps this command's outputs off them, as output_spare() does.
bool inputs_spare(const char *built);

#endif
