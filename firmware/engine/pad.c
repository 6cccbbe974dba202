// Pads. People's buttons are read once an update; the game gets theirs or a bot's for each player.
#include "engine/engine.h"

enum { PLAYERS = 2, REPEAT_DELAY = 16, REPEAT_PERIOD = 4 };

typedef struct {
    uint16_t held, before;
    uint16_t steady; // updates since a button went down
} pad;

int eng_players;
bool eng_demo;

static pad people[PLAYERS], dealt[PLAYERS];
static uint16_t swallowed[PLAYERS];

static void pad_set(pad *state, unsigned held) {
    state->before = state->held;
    state->held = held;
    state->steady = held & ~state->before ? 0 : state->steady + 1;
}

static unsigned pressed(const pad *state) {
    return state->held & ~state->before;
}

static unsigned repeated(const pad *state) {
    bool again = state->steady >= REPEAT_DELAY && state->steady % REPEAT_PERIOD == 0;
    return again ? state->held : pressed(state);
}

void eng_pads_read(void) {
    hal_pad pads[PLAYERS];
    hal_pads_read(pads);
    for (int player = 0; player < PLAYERS; player++) {
        swallowed[player] &= pads[player].buttons;
        pad_set(&people[player], pads[player].buttons & ~swallowed[player]);
    }
}

void eng_pads_swallow(void) {
    for (int player = 0; player < PLAYERS; player++) {
        swallowed[player] |= people[player].held;
        people[player].held = 0;
    }
}

void eng_pads_deal(void) {
    for (int player = 0; player < PLAYERS; player++) {
        unsigned held = people[player].held;
        if (ts_this_game.bot && ts_player_is_bot(player)) {
            bool asked = eng_in_play && (player == 0 || ts_this_game.players > 1);
            held = asked ? ts_this_game.bot(player) : 0;
        }
        pad_set(&dealt[player], held);
    }
}

// Directions repeat, for menus.
unsigned eng_people_pressed(unsigned buttons) {
    unsigned arrows = TS_UP | TS_DOWN | TS_LEFT | TS_RIGHT;
    return buttons & (pressed(&people[0]) | pressed(&people[1]) |
                      ((repeated(&people[0]) | repeated(&people[1])) & arrows));
}

unsigned ts_pad_held(int player, unsigned buttons) {
    return dealt[player & 1].held & buttons;
}

unsigned ts_pad_pressed(int player, unsigned buttons) {
    return pressed(&dealt[player & 1]) & buttons;
}

unsigned ts_pad_released(int player, unsigned buttons) {
    return dealt[player & 1].before & ~dealt[player & 1].held & buttons;
}

unsigned ts_pad_repeated(int player, unsigned buttons) {
    return repeated(&dealt[player & 1]) & buttons;
}

int ts_pad_x(int player) {
    return !!ts_pad_held(player, TS_RIGHT) - !!ts_pad_held(player, TS_LEFT);
}

int ts_pad_y(int player) {
    return !!ts_pad_held(player, TS_DOWN) - !!ts_pad_held(player, TS_UP);
}

int ts_players(void) {
    return eng_players;
}

bool ts_player_is_bot(int player) {
    return eng_demo || player >= eng_players;
}

bool ts_demo(void) {
    return eng_demo;
}
