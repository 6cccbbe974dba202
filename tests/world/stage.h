// A hosted game that only shows a map, of those in manifest.txt. A test makes the game's calls
// itself, between updates.
#ifndef TESSERA_TESTS_WORLD_STAGE_H
#define TESSERA_TESTS_WORLD_STAGE_H

#include "assets.h"
#include "tests/engine/hosted.h"
#include "tests/world/layout.h"

enum { STAGE_OBJECTS = 128 };

// Powers on. `update` may be null.
void stage_start(const ts_map *map, void (*update)(void));

#endif
