// A snake as cells. Its few tiles all face east and wear player 1's colours; the cells' modifiers
// turn, flip and recolour them into everything else.
#ifndef SNAKE_SKIN_H
#define SNAKE_SKIN_H

#include "garden.h"

typedef enum { HEAD, HEAD_TASTING, HEAD_GAPING, HEAD_DAZED, BODY, BULGE, BEND, TAIL, SKINS } skin;

// The cell for segment `index`, given the tiles in the order above and the one to use as its head.
ts_cell skin_cell(const ts_cell tiles[SKINS], const snake *s, int player, int index, skin face);

#endif
