#include "skin.h"

// Indices in the palette of art/snake.png.
enum { GOLD = 2, DARK_GOLD, VIOLET, DARK_VIOLET };

static ts_cell shape(const ts_cell tiles[SKINS], const snake *s, int index, skin face) {
    segment here = s->body[index];
    // Mirroring every other spot makes the body wind, the tail wag and the tongue flick.
    ts_cell sway = (here.at.column + here.at.row) & 1 ? TS_FLIP_V : 0;
    if (index == 0) {
        return tiles[face] | sway | TS_TURN(here.heading);
    }
    heading onwards = s->body[index - 1].heading;
    if (index == s->length - 1) {
        return tiles[TAIL] | sway | TS_TURN(onwards);
    }
    if (onwards == here.heading) {
        return tiles[here.full ? BULGE : BODY] | sway | TS_TURN(onwards);
    }
    bool to_the_right = onwards == ((here.heading + 1U) & 3); // as the tile is drawn
    return tiles[BEND] | (to_the_right ? 0 : TS_FLIP_V) | TS_TURN(here.heading);
}

ts_cell skin_cell(const ts_cell tiles[SKINS], const snake *s, int player, int index, skin face) {
    ts_cell colors = player ? TS_REPLACE(GOLD, VIOLET) | TS_REPLACE2(DARK_GOLD, DARK_VIOLET) : 0;
    return shape(tiles, s, index, face) | colors;
}
