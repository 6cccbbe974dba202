// Pong on a moon. The code is Pong's: the ball falls because the map has a `gravity` property.
#include "../pong/match.h"
#include "assets.h"

const ts_game ts_this_game = {.init = match_init,
                              .update = match_update,
                              .bot = match_bot,
                              .players = 2,
                              .music = &music_orbit};
