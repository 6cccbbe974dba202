#include "overlay.h"

#include "assets.h"

enum { WIDTH = 320, HEIGHT = 240, MIDDLE = WIDTH / 2 };
enum { MOST_PIPS = 12, PIP_SPACING = 9 };
enum { CENTERED = TS_SMALL | TS_CENTER };

static void draw_arrows(int age, int y) {
    int nudge = ts_whole(2 * ts_sin(age * 4));
    ts_sprite_draw(&sprite_arrow, 0, 12 - nudge, y, TS_FLIP_H);
    ts_sprite_draw(&sprite_arrow, 0, WIDTH - 12 + nudge, y, 0);
}

static void draw_panel(int top) {
    for (int x = 0; x < WIDTH; x += SPRITE_PANEL_WIDTH) {
        ts_sprite_draw(&sprite_panel, 0, x, top, 0);
    }
}

// Light catches the top of one letter of the logo after another.
static void draw_glint(int age) {
    static const int16_t letters[] = {20, 68, 116, 156, 188, 228, 276};
    static ts_sprite glint;
    static int letter;
    if (age % 32 == 0) {
        glint = (ts_sprite){.sheet = &sprite_glint};
        ts_sprite_play(&glint, GLINT_SHINE);
        letter = age ? (letter + 3) % TS_COUNT(letters) : 0;
    }
    if (!glint.finished) {
        ts_sprite_show(&glint, letters[letter], 32);
    }
}

void overlay_home(int age, int game_count) {
    draw_glint(age);
    if (game_count == 0) {
        ts_label(MIDDLE, 188, CENTERED | TS_WHITE, "No games yet: add some with tessera flash");
        return;
    }
    draw_arrows(age, 192);
    ts_label(MIDDLE, 188, CENTERED | (age % 64 < 44 ? TS_WHITE : TS_CYAN), "PRESS START");
}

static void draw_place(int y, int index, int game_count) {
    if (game_count > MOST_PIPS) {
        ts_label(MIDDLE, y - 4, CENTERED | TS_GREY, "%d of %d", index + 1, game_count);
        return;
    }
    int left = MIDDLE - (game_count - 1) * PIP_SPACING / 2;
    for (int i = 0; i < game_count; i++) {
        ts_sprite_draw(&sprite_pip, i == index, left + i * PIP_SPACING, y, 0);
    }
}

static void draw_button(int x, int y, int button, const char *action) {
    ts_sprite_draw(&sprite_button, button, x, y - 2, 0);
    ts_label(x + SPRITE_BUTTON_WIDTH + 3, y, TS_SMALL | TS_WHITE, "%s", action);
}

// The panel rises from below the screen, and slows as it lands.
void overlay_game(int age, const char *title, int index, int game_count) {
    int wait = ts_max(0, 12 - age);
    int top = HEIGHT - SPRITE_PANEL_HEIGHT + wait * wait / 4;
    draw_panel(top);
    draw_arrows(age, top + 20);
    ts_label(MIDDLE, top + 9, CENTERED | TS_YELLOW, "%s", title);
    draw_place(top + 27, index, game_count);
    draw_button(40, top + 23, 0, "Play");
    draw_button(240, top + 23, 1, "Demo");
}

void overlay_refusal(const char *reason) {
    int top = HEIGHT - 2 * SPRITE_PANEL_HEIGHT;
    draw_panel(top);
    ts_label(MIDDLE, top + 10, CENTERED | TS_RED, "The ROM %s", reason);
    ts_label(MIDDLE, top + 22, CENTERED | TS_WHITE, "Write it again with tessera flash");
}
