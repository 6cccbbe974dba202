// Games often hold the same assets, such as the kit's fonts and sounds. A flash keeps each of them
// once: a ROM's entry for an asset that an earlier ROM has leads to that one's copy. So do
// a score's words, for a sample that an earlier score has.
#ifndef TESSERA_TOOLS_SHARED_ASSETS_H
#define TESSERA_TOOLS_SHARED_ASSETS_H

#include <glib.h>
#include <stdint.h>

// An empty record of where the assets in one flash lie.
GHashTable *shared_assets_new(void);

// Returns the ROM as it is to lie at `offset` in that flash, and records the assets that it keeps.
// It must have passed rom_check(), and must outlive the record. One whose assets are of another
// version, or are not laid out as the compiler does it, comes back as it is.
GString *shared_assets_place(GHashTable *placed, const GString *rom, uint32_t offset);

#endif
