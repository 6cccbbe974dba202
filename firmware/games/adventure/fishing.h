// Fishing, in a window on the water: sink the hook to a fish, strike when it bites, and reel it in
// without snapping the line. story/fish.csv says what lives where.
#ifndef ADVENTURE_FISHING_H
#define ADVENTURE_FISHING_H

#include "spots.h"

enum { FISHING_SWIMMERS = 3, FISHING_SNAP = 240 };

typedef struct {
    int kind;      // a row of fish.csv
    int length;    // in centimetres
    ts_fixed x;    // of its middle, from the hook
    int depth;     // in pixels
    int direction; // -1 or 1
} swimmer;

typedef struct {
    enum { ANGLE_WAITING, ANGLE_NIBBLE, ANGLE_BITE, ANGLE_FIGHT, ANGLE_OVER } phase;
    int timer;      // updates that are left of the phase or, in a fight, of a pull or a rest
    ts_fixed depth; // of the hook
    int tension;    // the line breaks at FISHING_SNAP
    bool pulling;   // the fish is
    swimmer swimmers[FISHING_SWIMMERS];
    swimmer *taker; // the one at the hook
} angling;

extern const role role_ripples; // where fish rise; it is named for a `water` of fish.csv

const angling *fishing_view(void); // null unless the window is open
void fishing_draw_fish(int kind, int x, int y, unsigned style);

#endif
