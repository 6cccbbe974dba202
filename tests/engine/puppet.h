// A hosted game that does what a test tells it, with the assets of manifest.txt. Its callbacks
// run as the game, and check with TS_ASSERT; the test itself looks at pictures and sound.
#ifndef TESSERA_TESTS_ENGINE_PUPPET_H
#define TESSERA_TESTS_ENGINE_PUPPET_H

#include "assets.h"
#include "tests/engine/hosted.h"
#include "tests/engine/pattern.h"

enum { PUPPET_OBJECTS = 16 };

extern struct puppet {
    void (*init)(void), (*update)(void);
    unsigned (*bot)(int player);
} puppet;

// Powers on and runs the first update.
void puppet_start(void (*init)(void), void (*update)(void));

void puppet_once(void (*action)(void)); // in the next update, which it runs
void puppet_stops(void (*update)(void), const char *text);

// Scene inits that show a map on layer 0.
void show_world(void);
void show_room(void);

// A pixel of sprite_arrow as a style flips it, from its top left. It is CLEAR outside the frame.
int arrow_at(int frame, int x, int y, unsigned style);

#endif
