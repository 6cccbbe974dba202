#include "shell/scores.h"

#include "engine/core/pad.h"
#include "engine/core/saves.h"
#include "engine/ui/cursor.h"
#include "tessera.h"

enum { INITIALS = 3, SHOW_UPDATES = 10 * 60 };

_Static_assert((int)TS_SCORES == SAVE_SCORE_ROWS, "tessera.h and save.h disagree");

static save_score table[TS_SCORES];
static bool table_read;
static uint32_t submitted[PLAYERS];
static void (*leave)(void);
static bool not_saved;

static struct {
    int player, row, letter; // row is -1 once nobody is typing
    int shown;               // updates since then
} entry;

uint32_t ts_score_best(void) {
    if (!table_read) {
        saves_read(SAVE_SCORES, table, sizeof table);
        table_read = true;
    }
    return table[0].score;
}

void ts_score_keep_(int player, uint32_t score) {
    if (!ts_player_is_bot(player)) {
        submitted[player] = score;
    }
}

bool scores_submitted(void) {
    return (submitted[0] | submitted[1]) != 0;
}

void scores_forget(void) {
    submitted[0] = submitted[1] = 0;
}

// Makes a row for the next player whose score has earned one.
static void next_entry(void) {
    entry.row = -1;
    entry.letter = entry.shown = 0;
    for (int player = 0; player < PLAYERS && entry.row < 0; player++) {
        for (int i = TS_SCORES - 1; i >= 0 && submitted[player] > table[i].score; i--) {
            if (i + 1 < TS_SCORES) {
                table[i + 1] = table[i];
            }
            table[i] = (save_score){submitted[player], "AAA"};
            entry.row = i;
            entry.player = player;
        }
        submitted[player] = 0;
    }
}

static void type_initials(void) {
    char *letter = &table[entry.row].initials[entry.letter];
    int turn = !!pads_pressed(TS_UP) - !!pads_pressed(TS_DOWN);
    if (turn != 0) {
        *letter = (char)(*letter + turn < 'A' ? 'Z' : *letter + turn > 'Z' ? 'A' : *letter + turn);
        cursor_sound(PACK_SOUND_MOVE);
    }
    entry.letter -= entry.letter > 0 && pads_pressed(TS_B | TS_LEFT);
    entry.letter += entry.letter < INITIALS - 1 && pads_pressed(TS_RIGHT);
    if (pads_pressed(TS_A | TS_START)) {
        cursor_sound(PACK_SOUND_SELECT);
        if (++entry.letter == INITIALS || pads_pressed(TS_START)) {
            not_saved = !saves_write(SAVE_SCORES, table, sizeof table);
            next_entry();
        }
    }
}

static void init(void) {
    not_saved = false;
    pads_rest_bots();
    ts_pause_buttons(0);
    ts_backdrop(0x114);
    ts_text(0, 10, 1, TS_CENTER | TS_YELLOW, "HIGH SCORES");
    next_entry();
}

static void update(void) {
    if (entry.row >= 0) {
        type_initials();
    } else if (++entry.shown == SHOW_UPDATES || pads_pressed(TS_A | TS_B | TS_START)) {
        pads_swallow();
        leave();
    }
    for (int i = 0; i < TS_SCORES; i++) {
        const save_score *shown = &table[i];
        ts_text(0, 3, 3 + 2 * i, i == entry.row ? TS_GREEN : TS_WHITE, "%d %-3s %8u", i + 1,
                shown->score ? shown->initials : "---", (unsigned)shown->score);
    }
    if (entry.row >= 0) {
        ts_bar((5 + entry.letter) * TS_CELL_SIZE, (4 + 2 * entry.row) * TS_CELL_SIZE, 15, 2,
               TS_YELLOW);
        ts_label(160, 220, TS_CENTER | TS_SMALL, "Player %d: up and down to spell, A to go on",
                 entry.player + 1);
    } else if (not_saved) {
        ts_label(160, 220, TS_CENTER | TS_SMALL | TS_RED, "NOT SAVED");
    }
}

void scores_show(void (*when_done)(void)) {
    static const ts_scene scene = {init, update, true, NULL};
    leave = when_done;
    ts_score_best();
    ts_scene_go(&scene);
}
