#include "shooter.h"

static void begin(void) {
    pilots_reset();
    sector_go(0);
}

const ts_game ts_this_game = {
    .init = begin,
    .players = 2,
    .bot = bot_buttons,
    .music = &music_starfall,
};
