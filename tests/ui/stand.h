// What the tests of this folder share. Each is a game of its own, so only one file includes this.
#ifndef TESSERA_TESTS_UI_STAND_H
#define TESSERA_TESTS_UI_STAND_H

#include <string.h>

#include "assets.h"
#include "format/rom.h"
#include "tests/engine/hosted.h"
#include "tests/kit/random.h"

const char hosted_game[] = TEST_GAME;

static void (*on_init)(void), (*on_update)(void);

static void init(void) {
    if (on_init) {
        on_init();
    }
}

static void update(void) {
    if (on_update) {
        on_update();
    }
}

// Powers on, and runs until the scene has faded in.
static inline void start(void (*game_update)(void)) {
    on_update = game_update;
    hosted_power_on();
    hosted_run(10);
}

// Seeded, and apart from the game's own random numbers.
static inline int roll(int count) {
    static uint64_t seed = 1;
    return (int)random_below(&seed, count);
}

static inline uint32_t picture_hash(void) {
    return rom_checksum(hosted.frame->pixels, sizeof hosted.frame->pixels);
}

#endif
