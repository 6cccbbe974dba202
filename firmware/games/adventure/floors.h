// What lies underfoot in the crypt: flagstones that must each be trodden once, and drains.
#ifndef ADVENTURE_FLOORS_H
#define ADVENTURE_FLOORS_H

#include "spots.h"

extern const role role_flags; // one marker covers them all, and any pillars among them
extern const role role_spout; // a drain that gushes now and then
extern const role role_drain; // one that the eel comes up by

bool flags_are_lit(void);

#endif
