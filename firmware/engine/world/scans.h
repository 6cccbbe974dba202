// Which pixels of the main map are solid. A *ledge* is a pixel on the top of a one-way tile.
//
// Each call looks at a band of whole columns of pixels, from `left` to `right` with both included,
// and says at which heights the band meets something. So one call serves a whole box.
#ifndef TESSERA_ENGINE_SCANS_H
#define TESSERA_ENGINE_SCANS_H

#include "tessera.h"

typedef struct {
    int y;
    int16_t column; // of the cells that the band meets there, one by its middle
    bool ledge;     // and no solid pixel
} scan_hit;

#define SCAN_NO_LEDGES (1 << 30)

// The first row from `y` down that has a solid pixel or, from row `ledges_from` on, a ledge. It is
// `end` if there is none before that. `ledges_from` is not above `y`.
scan_hit scan_down(int left, int right, int y, int end, int ledges_from);

typedef enum { SCAN_SOLID, SCAN_NOT_SOLID, SCAN_LEDGE } scan_matter;

// How many rows from `y` up come before the first that is `sought`; `length` if none does.
int scan_up(int left, int right, int y, int length, scan_matter sought);

#endif
