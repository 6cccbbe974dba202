// A player with a person's faults: it reacts late, and misjudges a fast ball.
#ifndef PONG_BOT_H
#define PONG_BOT_H

#include "court.h"

typedef struct {
    const char *name;
    ts_fixed serve; // the pace at which rallies against it start
    int reaction;   // updates before it moves for a shot
    int blur;       // its worst error, in pixels for each pixel an update of the ball's speed
    int daring;     // smashes in 8 returns
} rival;

enum { RIVALS = 5 };

extern const rival rivals[RIVALS]; // from the weakest up

typedef struct { // start with zeroes
    int watched; // updates for which this shot has been coming
    ts_fixed error, target;
    bool smashing;
} bot;

unsigned bot_buttons(bot *b, const rival *skill, const court *c, int side);

#endif
