// Pong, in a floodlit arena.
#include "assets.h"
#include "match.h"

const ts_game ts_this_game = {
    .init = match_init,
    .update = match_update,
    .bot = match_bot,
    .players = 2,
    .music = &music_rally,
};
