// Hosts the game that is linked into a test program: runs it natively, an update at a time.
#ifndef TESSERA_TESTS_ENGINE_HOSTED_H
#define TESSERA_TESTS_ENGINE_HOSTED_H

#include "sim/machine.h"
#include "tests/harness/unit.h"

extern const char hosted_game[]; // the test defines it: the folder that its ROM was built in

extern struct hosted {
    bool title, demo;
    bool untorn; // check that no write before a commit changes the picture on show
    bool blind;  // draw no pictures, which is quicker
    uint16_t buttons[2];

    const machine_frame *frame; // the latest
    int black_frames;           // so far, with nothing but colour 0
    uint8_t *flash;
} hosted;

// With what `hosted` holds by then. A `flash` that is already there keeps its saves.
void hosted_power_on(void);

void hosted_run(int updates);

void hosted_tap(unsigned pressed); // player 1 presses them for an update, and lets go for one

// The game must stop within a few updates, with a message that holds this text.
void hosted_expect_stop(const char *text);

const char *hosted_log(void); // all of it so far
int hosted_dropped(void);     // likewise

// Every pixel must be as the function says, and black where it is negative.
void hosted_expect(int (*color_at)(int x, int y));

int hosted_count(int color);  // pixels
int hosted_cell_writes(void); // to the layers, in the latest frame

// The engine's variables are global, so each test gets a process of its own.
int hosted_main(const struct CMUnitTest *tests, size_t count);

#endif
