// The moth, the crab and the eel. None can be hurt until the dungeon's tool has made it *helpless*.
#ifndef ADVENTURE_BOSSES_H
#define ADVENTURE_BOSSES_H

#include "foes.h"

extern const role role_moth, role_crab, role_eel;

ts_object *boss_awake(void); // or null
bool boss_is_helpless(const ts_object *self);
bool boss_is_winded(const ts_object *self); // the crab after a charge, or the eel after a strike
void boss_suffer(ts_object *self, attack blow);

#endif
