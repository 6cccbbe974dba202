#include "bouncer.h"

static void begin(void) {
    team_reset();
    level_go(0);
}

const ts_game ts_this_game = {
    .init = begin,
    .players = 2,
    .bot = bot_buttons,
    .music = &music_bricks,
};
