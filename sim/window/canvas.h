// Drawing over or instead of the console's picture, in its own size and colours (0x0RGB).
// Everything is clipped.
#ifndef TESSERA_WINDOW_CANVAS_H
#define TESSERA_WINDOW_CANVAS_H

#include "common/report.h"
#include "sim/machine.h"

enum { CANVAS_CHARACTER_WIDTH = 6, CANVAS_LINE_HEIGHT = 11 };

enum {
    CANVAS_DARK = 0x112,
    CANVAS_GRID = 0x334,
    CANVAS_DIM = 0x99A,
    CANVAS_WHITE = 0xFFF,
    CANVAS_GREEN = 0x5D7,
    CANVAS_YELLOW = 0xFD4,
    CANVAS_RED = 0xF55,
};

typedef struct {
    uint16_t pixels[MACHINE_HEIGHT][MACHINE_WIDTH];
} canvas;

typedef struct {
    int x, y, width, height;
} canvas_box;

void canvas_dot(canvas *on, int x, int y, uint16_t color);
void canvas_fill(canvas *on, canvas_box box, uint16_t color);
void canvas_outline(canvas *on, canvas_box box, uint16_t color); // just outside the box
void canvas_shade(canvas *on, canvas_box box);

// Text breaks at line ends and near the right edge.
PRINTF_LIKE(5) void canvas_print(canvas *on, int x, int y, uint16_t color, const char *format, ...);

typedef enum { CANVAS_TOP, CANVAS_MIDDLE, CANVAS_BOTTOM } canvas_place;

// Text on a shaded panel, centred from left to right.
void canvas_panel(canvas *on, canvas_place place, uint16_t color, const char *text);

#endif
