// A bundle: the ROMs that go in one flash, to be listed by its directory.
#ifndef TESSERA_TOOLS_BUNDLE_H
#define TESSERA_TOOLS_BUNDLE_H

#include <glib.h>

#include "format/rom.h"

typedef struct {
    GString *bytes;
    char *path;
    char *built;  // null, or the folder of the other files that were built with it
    char *source; // null, or the game's folder
    bool from_kit;
    uint32_t offset; // from the directory; bundle_write() sets it
} bundle_rom;

// An array of bundle_rom, which it owns.
GPtrArray *bundle_new(void);

// Reads a ROM and adds it, or says why not and returns null. No two in a bundle have the same
// saves: a ROM takes the place of one from the kit that has its name and id, with a warning, and is
// refused beside any other.
bundle_rom *bundle_add(GPtrArray *bundle, const char *path, const char *built, const char *source);

// These add the kit's launcher, and its games.
bool bundle_add_launcher(GPtrArray *bundle);
bool bundle_add_games(GPtrArray *bundle);

// The last ROM that has this name, as plain_line() spells it; null if none has.
bundle_rom *bundle_find(const GPtrArray *bundle, const char *name);

// The bytes that it takes, from the directory on.
size_t bundle_size(const GPtrArray *bundle);

// Writes the directory and the ROMs into that much blank flash, and returns the directory, which
// starts the first ROM. The saves' area is left alone.
flash_directory *bundle_write(const GPtrArray *bundle, uint8_t *base);

#endif
