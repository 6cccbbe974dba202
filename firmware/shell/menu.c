#include "shell/menu.h"

#include "engine/core/pad.h"
#include "engine/core/scene.h"
#include "engine/ui/cursor.h"

static const char *const NAMES[] = {"",       "Start",   "1 player", "2 players", "High scores",
                                    "Resume", "Restart", "Exit"};

// A ts_menu would put panels and wrapped text in every ROM, so this look is only labels.
static void draw_plainly(const char *const *names, int count, int chosen, int y) {
    bool doubled = scene_doubled();
    int middle = ts_screen_width() / 2;
    if (doubled) { // the small font needs a plain ground
        ts_bar(middle, y - 6, 96, 12 * count + 8, TS_BLACK | TS_CENTER);
    }
    unsigned size = doubled ? TS_SMALL : 0;
    int unit = doubled ? 6 : 12;
    int x = middle - 4 * unit;
    for (int i = 0; i < count; i++) {
        ts_label(x, y + 2 * unit * i, size, "%s", names[i]);
    }
    ts_label(x - 3 * unit / 2, y + 2 * unit * chosen, size | TS_YELLOW, ">");
}

menu_item menu_update(menu *m, int y) {
    m->chosen = cursor_move(m->chosen, m->count, 1, pads_pressed(TS_ANY));
    const char *names[TS_COUNT(m->items)];
    for (int i = 0; i < m->count; i++) {
        names[i] = NAMES[m->items[i]];
    }
    if (ts_this_game.draw_menu) {
        ts_this_game.draw_menu(m->heading, names, m->count, m->chosen);
    } else {
        draw_plainly(names, m->count, m->chosen, y);
    }
    if (!pads_pressed(TS_A | TS_START)) {
        return MENU_NOTHING;
    }
    cursor_sound(PACK_SOUND_SELECT);
    pads_swallow();
    return m->items[m->chosen];
}
