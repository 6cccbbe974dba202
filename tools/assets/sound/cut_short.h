// Finds out whether a module's file has lost its end, where the samples are. The players say
// nothing of that: they play silence for what is missing.
#ifndef TESSERA_SOUND_CUT_SHORT_H
#define TESSERA_SOUND_CUT_SHORT_H

#include "tools/assets/job.h"

// The file must play the same each time, as randomness_remove() makes it.
bool module_is_cut_short(bytes file);

#endif
