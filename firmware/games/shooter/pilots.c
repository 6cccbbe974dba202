// Each player's score, ships and bombs, and the status bar that shows them.
#include "shooter.h"

enum { RELAUNCH_UPDATES = 90, MOST_LIVES = 5, POINTS_FOR_A_LIFE = 1 << 15 };
enum { ICON_SHIP, ICON_BOMB = 2 };

pilot pilots[2];
int pilot_count;

static struct stock {
    uint32_t score;
    int lives, bombs;
} shown[2];

void pilots_reset(void) {
    pilots[0] = pilots[1] = (pilot){.lives = FIRST_LIVES, .bombs = FIRST_BOMBS};
    pilot_count = ts_players();
}

void pilot_score(int who, int points) {
    pilot *self = &pilots[who];
    uint32_t before = self->score;
    self->score += points;
    ts_score_submit(who, self->score);
    if (self->score / POINTS_FOR_A_LIFE != before / POINTS_FOR_A_LIFE && self->lives > 0) {
        self->lives = ts_min(self->lives + 1, MOST_LIVES);
        ts_sound_play(&sound_powerup);
    }
}

void pilot_lose_ship(int who) {
    pilot *self = &pilots[who];
    self->ship = NULL;
    self->lives--;
    self->power = ts_max(self->power - 1, 0);
    self->bombs = ts_max(self->bombs, FIRST_BOMBS);
    self->wait = RELAUNCH_UPDATES;
}

static void show_icons(int column, int icon, int count, int most) {
    ts_cell_fill(TS_STRIP, column, 1, count, 1, ts_tile(&tiles_icons, icon));
    ts_cell_fill(TS_STRIP, column + count, 1, most - count, 1, TS_EMPTY);
}

static void show_stock(int who) {
    const pilot *self = &pilots[who];
    int column = who ? 30 : 1;
    if (shown[who].score != self->score) {
        ts_text(TS_STRIP, column, 0, who ? TS_RED : TS_CYAN, "%06u", (unsigned)self->score);
    }
    if (shown[who].lives != self->lives || shown[who].bombs != self->bombs) {
        show_icons(column, ICON_SHIP + who, self->lives, MOST_LIVES);
        show_icons(column + MOST_LIVES, ICON_BOMB, self->lives ? self->bombs : 0, MOST_BOMBS);
    }
    shown[who] = (struct stock){self->score, self->lives, self->bombs};
}

void pilots_begin(void) {
    ts_strip_show(SKY_TOP / TS_CELL_SIZE, 0x001);
    ts_text(TS_STRIP, 20, 0, TS_GREY | TS_CENTER, "HI %06u", (unsigned)ts_score_best());
    for (int who = 0; who < 2; who++) {
        pilots[who].ship = NULL;
        shown[who] = (struct stock){UINT32_MAX, -1, -1};
        ts_sheet_load(who ? &sprite_red_ship : &sprite_blue_ship);
    }
}

void pilots_update(void) {
    bool over = true;
    pilot_count = ts_max(pilot_count, ts_players()); // player 2 can join from the pause menu
    for (int who = 0; who < pilot_count; who++) {
        pilot *self = &pilots[who];
        if (self->wait > 0) {
            self->wait--;
        } else if (!self->ship && self->lives > 0) {
            self->ship = ship_launch(who);
        }
        over &= self->lives == 0 && self->wait == 0;
        show_stock(who);
    }
    if (over) {
        ts_game_over("Game over");
    }
}
