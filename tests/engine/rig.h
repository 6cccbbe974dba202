// Runs the engine natively with the test game's assets, an update at a time. Code in the callbacks
// runs as the game, and checks with TS_ASSERT; the test itself looks at pictures and sound.
#ifndef TESSERA_TESTS_ENGINE_RIG_H
#define TESSERA_TESTS_ENGINE_RIG_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "assets.h"
#include "sim/machine.h"
#include "tests/engine/pattern.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

enum { RIG_OBJECTS = 16 };

extern struct rig {
    void (*init)(void), (*update)(void);
    unsigned (*bot)(int player);
    bool title, demo;
    bool blind; // draw no pictures, which is quicker
    uint16_t buttons[2];

    const machine_frame *frame; // the latest
    int black_frames;           // so far, with nothing but colour 0
    uint8_t *flash;
} rig;

// Powers on, with what `rig` holds by then, and runs the first update.
void rig_start(void (*init)(void), void (*update)(void));

void rig_run(int updates);
void rig_once(void (*action)(void)); // in the next update, which it runs
void rig_tap(unsigned buttons);      // player 1 presses them for an update, and lets go for one

// The game must stop within a few updates, with a message that holds this text.
void rig_stops(void (*update)(void), const char *text);

// Every pixel must be as the function says.
void rig_expect(int (*color_at)(int x, int y));

int rig_count(int color);  // pixels
int rig_cell_writes(void); // to the layers, in the latest frame

// The engine's variables are global, so each test gets a process of its own.
int rig_main(const struct CMUnitTest *tests, size_t count);

#endif
