// A game of cockles against Finch, at the inn. kalah.h has the rules.
#ifndef ADVENTURE_COCKLES_H
#define ADVENTURE_COCKLES_H

#include "kalah.h"

typedef struct {
    kalah game;          // the hero is player 0
    int cursor;          // one of her pits
    kalah_thought finch; // his next move
    int pause;           // updates until the next shell falls, or the next move may begin
} cockles_table;

void cockles_open(void);
const cockles_table *cockles_view(void); // null unless a game is on

#endif
