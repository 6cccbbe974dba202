// Pong, with or without gravity. Two people play one match; one person climbs a ladder of rivals.
#ifndef PONG_MATCH_H
#define PONG_MATCH_H

#include "tessera.h"

void match_init(void);
void match_update(void);
unsigned match_bot(int player);

#endif
