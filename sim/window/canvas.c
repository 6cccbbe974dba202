#include "sim/window/canvas.h"

#include <glib.h>
#include <stdarg.h>

#include "sim/window/canvas_font.h"

enum { MARGIN = 8 };

static bool is_inside(int x, int y) {
    return x >= 0 && x < MACHINE_WIDTH && y >= 0 && y < MACHINE_HEIGHT;
}

void canvas_dot(canvas *on, int x, int y, uint16_t color) {
    if (is_inside(x, y)) {
        on->pixels[y][x] = color;
    }
}

void canvas_fill(canvas *on, canvas_box box, uint16_t color) {
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            canvas_dot(on, x, y, color);
        }
    }
}

void canvas_outline(canvas *on, canvas_box box, uint16_t color) {
    canvas_fill(on, (canvas_box){box.x - 1, box.y - 1, box.width + 2, 1}, color);
    canvas_fill(on, (canvas_box){box.x - 1, box.y + box.height, box.width + 2, 1}, color);
    canvas_fill(on, (canvas_box){box.x - 1, box.y, 1, box.height}, color);
    canvas_fill(on, (canvas_box){box.x + box.width, box.y, 1, box.height}, color);
}

void canvas_shade(canvas *on, canvas_box box) {
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (is_inside(x, y)) {
                on->pixels[y][x] = on->pixels[y][x] >> 2 & 0x333;
            }
        }
    }
}

static void draw_character(canvas *on, int x, int y, uint16_t color, unsigned char character) {
    int glyph =
        character < FONT_FIRST ? 0 : (character < FONT_OTHER ? character : FONT_OTHER) - FONT_FIRST;
    int left = glyph % FONT_BAND * (FONT_WIDTH + 1);
    for (int row = 0; row < FONT_HEIGHT; row++) {
        for (int column = 0; column < FONT_WIDTH; column++) {
            if (font[glyph / FONT_BAND][row][left + column] == '#') {
                canvas_dot(on, x + column, y + row, color);
            }
        }
    }
}

// Returns the box that the text takes. With a null canvas it only measures.
static canvas_box lay_out(canvas *on, int left, int top, uint16_t color, const char *text) {
    canvas_box box = {left, top, 0, 0};
    int x = left;
    int y = top;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if ((*at & 0xC0) == 0x80) { // the rest of a UTF-8 character
            continue;
        }
        if (*at == '\n' || x + CANVAS_CHARACTER_WIDTH > MACHINE_WIDTH - MARGIN) {
            x = left;
            y += CANVAS_LINE_HEIGHT;
        }
        if (*at == '\n') {
            continue;
        }
        if (on) {
            draw_character(on, x, y, color, *at);
        }
        x += CANVAS_CHARACTER_WIDTH;
        box.width = MAX(box.width, x - left);
        box.height = y + FONT_HEIGHT - top;
    }
    return box;
}

void canvas_print(canvas *on, int x, int y, uint16_t color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lay_out(on, x, y, color, text);
}

void canvas_panel(canvas *on, canvas_place place, uint16_t color, const char *text) {
    canvas_box box = lay_out(NULL, MARGIN, 0, color, text);
    int spare = MACHINE_HEIGHT - 2 * MARGIN - box.height;
    int x = (MACHINE_WIDTH - box.width) / 2;
    int y = MARGIN + (spare > 0 ? spare * (int)place / CANVAS_BOTTOM : 0);
    canvas_box panel = {x - 6, y - 6, box.width + 11, box.height + 10};
    canvas_shade(on, panel);
    canvas_outline(on, panel, CANVAS_GRID);
    lay_out(on, x, y, color, text);
}
