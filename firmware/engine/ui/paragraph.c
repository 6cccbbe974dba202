// Measuring and drawing prose in the theme's font.
#include "engine/core/log.h"
#include "engine/ui/prose.h"
#include "engine/ui/theme.h"

typedef struct {
    int x, y, width;
    unsigned style;
} placing;

int ts_text_width(unsigned style, const char *text) {
    const font_record *f = theme_font(style);
    int width = 0;
    for (prose_line line = {.next = {text, 0}}; *line.next.at;) {
        line = prose_wrap(f, line.next, PROSE_ANY_WIDTH, 0);
        width = ts_max(width, line.width);
    }
    return width;
}

const char *ts_text_wrap(int width, unsigned style, const char *text) {
    return prose_wrap(theme_font(style), (prose){text, 0}, width, 0).next.at;
}

static void put_paragraph(const char *text, void *context) {
    placing *at = context;
    int height = ts_line_height(at->style);
    const font_record *f = theme_font(at->style);
    for (prose_line line = {.next = {text, 0}}; *line.next.at; at->y += height) {
        line = prose_wrap(f, line.next, at->width, 0);
        if (at->y + height > -TS_CELL_SIZE && at->y < ts_screen_height() + TS_CELL_SIZE) {
            prose_draw(f, &line, line.letters, at->x, at->y, at->style);
        }
    }
}

int ts_paragraph(int x, int y, int width, unsigned style, const char *format, ...) {
    x += style & TS_CENTER ? width / 2 : style & TS_ALIGN_RIGHT ? width : 0;
    placing at = {x, y, width, style & STYLE_INK ? style : style | theme_now().ink};
    va_list arguments;
    va_start(arguments, format);
    if (format[0] == '%' && format[1] == 's' && format[2] == '\0') { // of any length, and no copy
        put_paragraph(va_arg(arguments, const char *), &at);
    } else {
        format_for(put_paragraph, &at, format, arguments);
    }
    va_end(arguments);
    return at.y - y;
}
