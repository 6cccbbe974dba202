// The rules of kalah, which the islanders play with cockle shells, and a player for it.
//
// A move empties one of the mover's pits, and *sows* its shells one by one in the pits that follow,
// leaving out the other player's store. If the last falls in the mover's store, they move again. If
// it falls in an empty pit of theirs, it captures the shells opposite. When either side is bare,
// each player stores what is left on theirs.
#ifndef ADVENTURE_KALAH_H
#define ADVENTURE_KALAH_H

#include "tessera.h"

enum { KALAH_PITS = 5, KALAH_SIDE = KALAH_PITS + 1, KALAH_SHELLS = 3 };

typedef struct {
    uint8_t pits[2 * KALAH_SIDE]; // in the order of sowing: player 0's, their store, then 1's
    uint8_t mover;                // 0 or 1
    uint8_t in_hand, last;        // while sowing: the shells to go, and the pit that got the latest
    bool over;
} kalah;

static inline int kalah_store(int player) {
    return player * KALAH_SIDE + KALAH_PITS;
}

kalah kalah_begin(void);
void kalah_lift(kalah *game, int pit); // one of the mover's, counted from 0, that is not empty
void kalah_sow(kalah *game);           // one shell; the last one ends the move
int kalah_lead(const kalah *game, int player); // of their store over the other

// The search for a move, which does a part in each update. Start with all else 0.
typedef struct {
    int foresight; // how many moves it looks beyond its own
    int tried, best, merit;
} kalah_thought;

int kalah_think(kalah_thought *thought, const kalah *game); // a pit to lift, or -1 for not yet

#endif
