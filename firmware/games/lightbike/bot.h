// A rider who tries to cut the other off. It looks along straight lines only, so it can be boxed
// in, and at a low skill it is short-sighted and dozes.
#ifndef LIGHTBIKE_BOT_H
#define LIGHTBIKE_BOT_H

#include "duel.h"

// The way for its next move. Skill runs from 0 to WINS_NEEDED - 1.
ts_point bot_choose(const duel *d, int player, int skill);

#endif
