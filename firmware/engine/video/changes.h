// The cells that the game has set on maps. A map's cells come from flash again whenever they scroll
// into view, so this is the lasting record of a change.
#ifndef TESSERA_ENGINE_CHANGES_H
#define TESSERA_ENGINE_CHANGES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t cell; // a ts_cell or, if `from_map`, a cell in the map's own format
    bool from_map;
} cell_change;

// Changes may lie on the largest map, or up to CHANGES_MARGIN cells outside it.
enum { CHANGES_SPAN = 1 << 14, CHANGES_MARGIN = 1 << 12 };

static inline bool changes_reach(int column, int row) {
    return (((unsigned)column + CHANGES_MARGIN) | ((unsigned)row + CHANGES_MARGIN)) < CHANGES_SPAN;
}

bool changes_get(int layer, int column, int row, cell_change *change); // false if there is none
bool changes_put(int layer, int column, int row, cell_change change);  // false if there is no room
int changes_count(int layer);
void changes_drop(int layer);

// A quick first test: bit (column & 31) of word (row & 31) is set for each changed cell, and for
// some others. The words stay at this address.
const uint32_t *changes_likely(void);

void changes_set_aside(void); // they still take room
void changes_bring_back(void);
void changes_reset(void);

#endif
