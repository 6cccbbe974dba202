#include "engine/ui/theme.h"

#include "engine/core/scene.h"

enum { DOUBLED_PADDING = 8 };

static const ts_theme *chosen;

void ts_theme_use(const ts_theme *theme) {
    chosen = theme;
}

ts_theme theme_now(void) {
    const ts_theme *given = chosen ? chosen : ts_this_game.theme;
    ts_theme theme = given ? *given : (ts_theme){0};
    theme.ink = theme.ink ? ink_checked(theme.ink) : TS_WHITE;
    theme.highlight = theme.highlight ? ink_checked(theme.highlight) : TS_YELLOW;
    theme.padding = theme.padding > 0 ? theme.padding : DOUBLED_PADDING << !scene_doubled();
    theme.line_gap = ts_max(theme.line_gap, 0);
    theme.speed = theme.speed > 0 ? theme.speed : TS_ONE;
    return theme;
}

const font_record *theme_font(unsigned style) {
    const ts_font *font = theme_now().font;
    return font && !(style & TS_SMALL) ? font_numbered(font->id)
                                       : font_of_kit(scene_doubled() ? TS_SMALL : style);
}

int ts_line_height(unsigned style) {
    return theme_font(style)->head.height + theme_now().line_gap;
}
