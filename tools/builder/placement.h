// Decides which of a game's code and constants lie in RAM, and which run from flash through the
// cache. docs/memory.md gives the rule, which depends on nothing but the sizes.
#ifndef TESSERA_BUILDER_PLACEMENT_H
#define TESSERA_BUILDER_PLACEMENT_H

#include "tools/builder/link_map.h"

typedef struct {
    const link_map *whole; // the game, linked as if RAM had no end
    GStrv per_frame;       // the lines of per-frame.txt; see scripts/per_frame.py
    uint32_t heap;         // the least that the manifest asks for, or 0
    uint32_t slack;        // RAM to leave unused, after a placement that came out too large
} placement_request;

typedef struct {
    uint32_t shortfall; // if it is not 0, the game needs this much more RAM, however it is placed
    uint32_t cache;     // bytes; 0 if all is in RAM
    char *script;       // with a cache: the lines of the linker script that say what is in RAM
    char *together;     // likewise: those for the per-frame code that is left in flash
    bool has_heap;      // the game calls malloc
    uint32_t per_frame_size, per_frame_in_ram;
} placement;

// `script` and `together` go to g_free().
placement placement_choose(const placement_request *request);

#endif
