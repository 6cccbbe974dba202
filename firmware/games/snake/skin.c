#include "skin.h"

// Indices in the palette of art/snake.png.
enum { GOLD = 2, DARK_GOLD, VIOLET, DARK_VIOLET };

static ts_cell shape(const ts_cell tiles[SKINS], const snake *s, int index, skin face) {
    segment here = s->body[index];
    // Mirroring every other spot makes the body wind, the tail wag and the tongue flick.
    unsigned sway = (here.at.column + here.at.row) & 1 ? TS_FLIP_V : 0;
    if (index == 0) {
        return ts_cell_turn(tiles[face], sway, here.heading);
    }
    heading onwards = s->body[index - 1].heading;
    if (index == s->length - 1) {
        return ts_cell_turn(tiles[TAIL], sway, onwards);
    }
    if (onwards == here.heading) {
        return ts_cell_turn(tiles[here.full ? BULGE : BODY], sway, onwards);
    }
    bool to_the_right = onwards == ((here.heading + 1U) & 3); // as the tile is drawn
    return ts_cell_turn(tiles[BEND], to_the_right ? 0 : TS_FLIP_V, here.heading);
}

ts_cell skin_cell(const ts_cell tiles[SKINS], const snake *s, int player, int index, skin face) {
    ts_cell colors = player ? TS_REPLACE(GOLD, VIOLET) | TS_REPLACE2(DARK_GOLD, DARK_VIOLET) : 0;
    return shape(tiles, s, index, face) | colors;
}
