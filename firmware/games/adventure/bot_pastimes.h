// How the bot fishes and plays cockles.
#ifndef ADVENTURE_BOT_PASTIMES_H
#define ADVENTURE_BOT_PASTIMES_H

#include <stdbool.h>

bool bot_is_at_pastime(void);
unsigned bot_pastime_buttons(void);

#endif
