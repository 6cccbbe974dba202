// The status bar along the top, one cell tall. Each player has an end, and the team the middle.
#include "scroller.h"

enum { ICON_NO_HEART, ICON_HEART, ICON_COIN = 3, ICON_LIVES, ICON_CLOCK };
enum { LIVES_AT = 7, CLOCK_AT = 9, COINS_AT = 12, SCORE_2_AT = 14, LAST_COLUMN = 19 };

// Digits are half a cell wide, so their sheet has a tile for each pair of digits or blanks.
enum { BLANK = 10, PAIRS_A_ROW = 11 };

static struct status { // as the status bar shows it
    int hearts[2], scores[2], lives, coins, seconds;
} shown;

static void show_icon(int column, int icon) {
    ts_cell_set(TS_STRIP, column, 0, ts_tile(&tiles_icons, icon));
}

static void show_hearts(int who) {
    int hearts = team.players[who].hearts;
    if (shown.hearts[who] == hearts) {
        return;
    }
    shown.hearts[who] = hearts;
    for (int i = 0; i < HEARTS; i++) {
        show_icon(who ? LAST_COLUMN - i : i, i < hearts ? ICON_HEART + who : ICON_NO_HEART);
    }
}

static int glyph(char character) {
    return character >= '0' ? character - '0' : BLANK;
}

static void show_count(int *old, int count, int column, const char *format) {
    if (*old == count) {
        return;
    }
    *old = count;
    char text[8];
    int length = ts_format(text, sizeof text, format, count);
    for (int i = 0; i < length; i += 2) {
        int pair = glyph(text[i]) * PAIRS_A_ROW + glyph(text[i + 1]);
        ts_cell_set(TS_STRIP, column + i / 2, 0, ts_tile(&tiles_digits, pair));
    }
}

void status_begin(void) {
    ts_strip_show(1, 0x213);
    show_icon(LIVES_AT, ICON_LIVES);
    show_icon(COINS_AT, ICON_COIN);
    show_icon(CLOCK_AT, ICON_CLOCK);
    shown = (struct status){{-1, -1}, {-1, -1}, -1, -1, -1};
}

void status_update(void) {
    for (int who = 0; who < team.size; who++) {
        show_hearts(who);
        show_count(&shown.scores[who], (int)team.players[who].score, who ? SCORE_2_AT : HEARTS,
                   "%6.5d");
    }
    show_count(&shown.lives, team.lives, LIVES_AT + 1, "%d");
    show_count(&shown.coins, team.coins, COINS_AT + 1, "%02d");
    show_count(&shown.seconds, level.seconds, CLOCK_AT + 1, "%03d");
}
