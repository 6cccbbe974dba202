// Plays a whole game inside the test program, as a person at the pads would.
#ifndef TESSERA_TESTS_GAMES_PLAY_H
#define TESSERA_TESTS_GAMES_PLAY_H

#include <string.h>

#include "tessera.h"
#include "tests/engine/hosted.h"

// Powers on, and picks one or two players on the title screen. No pictures are drawn.
static inline void play_begin(int players) {
    hosted.blind = hosted.title = true;
    hosted_power_on();
    hosted_run(4);
    hosted_tap(players == 2 ? TS_DOWN : 0);
    hosted_tap(TS_A);
    hosted_run(20);
}

static inline void play_hold(unsigned buttons, int updates) {
    hosted.buttons[0] = buttons;
    hosted_run(updates);
    hosted.buttons[0] = 0;
}

// Changes between one and two players in the pause menu, and resumes.
static inline void play_change_players(void) {
    static const unsigned taps[] = {TS_START, TS_DOWN, TS_DOWN, TS_A, TS_B};
    for (int i = 0; i < TS_COUNT(taps); i++) {
        hosted_tap(taps[i]);
    }
    hosted_run(2);
}

// Runs one update, and draws its picture.
static inline const machine_frame *play_look(void) {
    hosted.blind = false;
    hosted_run(1);
    hosted.blind = true;
    return hosted.frame;
}

// How far the right half of a line has moved left since `before`, or -1 if it has changed.
static inline int play_shift(const machine_frame *before, int line) {
    enum { LEFT = 320, SPAN = 240 };
    for (int shift = 0; LEFT + SPAN + shift <= MACHINE_WIDTH; shift++) {
        const uint16_t *then = &before->pixels[line][LEFT + shift];
        if (memcmp(then, &hosted.frame->pixels[line][LEFT], SPAN * sizeof *then) == 0) {
            return shift;
        }
    }
    return -1;
}

#endif
