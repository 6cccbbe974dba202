// A flash image: the ROMs that go in the flash, and the directory that lists them.
#ifndef TESSERA_TOOLS_IMAGE_H
#define TESSERA_TOOLS_IMAGE_H

#include "common/buffer.h"
#include "format/rom.h"

typedef struct {
    buffer bytes;
    const char *path;
    bool bundled;
    const char *folder; // holds the other files that were built with it
    const char *source; // null, or the game's folder
    uint32_t offset;    // from the directory; image_size() sets it
} image_rom;

// It starts as {0}.
typedef struct {
    image_rom *roms;
    size_t count;
} flash_image;

// Reads a ROM and adds it. The result holds until the next is added, and is null if the ROM was
// refused. No two in an image have the same saves: a ROM takes the place of a bundled one that has
// its name and id, with a warning, and is refused beside any other.
image_rom *image_add(flash_image *image, const char *path, const char *folder);

// The same for the ROM in the folder of a built game.
image_rom *image_add_built(flash_image *image, const char *folder);

// Adds the bundled games.
bool image_add_games(flash_image *image);

// Adds the launcher and, if asked, the bundled games.
bool image_add_bundled(flash_image *image, bool games);

// The last ROM that has this name, as plain_line() spells it; null if none has.
image_rom *image_find(const flash_image *image, const char *name);

// Gives each ROM its place, and returns the size of it all, from the directory on.
size_t image_size(flash_image *image);

// Writes the directory and the ROMs into blank flash of that size. The saves' area is left alone.
void image_write(const flash_image *image, const boot_record *boot, uint8_t *directory);

void image_free(flash_image *image);

#endif
