// The peal, a puzzle of memory: a pull on the rope rings some bells, and the hero must ring them
// back, one more each time. Also the hoards, which are buried until the handbell calls them up.
#ifndef ADVENTURE_BELLS_H
#define ADVENTURE_BELLS_H

#include "spots.h"

extern const role role_bell, role_rope, role_hoard; // a bell is named for its note, from 1 to 4

bool peal_is_rung(void);
spot *peal_next(void); // the rope or the bell that should be used now; null while the bells play

void handbell_sound(void);
void hoards_listen(ts_point at); // the handbell has been rung there

#endif
