// A snake that heads for the nearest fruit. At low levels it daydreams, and misses dead ends.
#ifndef SNAKE_BOT_H
#define SNAKE_BOT_H

#include "garden.h"

enum { LEVELS = 7 };

heading bot_choose(const garden *g, int player, int level); // for the next step

#endif
