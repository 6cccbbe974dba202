// Plays a compiled sound on the reference model of the mixer.
#ifndef TESSERA_TESTS_SOUND_LISTEN_H
#define TESSERA_TESTS_SOUND_LISTEN_H

#include <stddef.h>

#include "format/sound.h"

// Returns this many instants, left then right, from -1 to 1, at full volume. They last until the
// next call.
const float *listen_to(const asset_sound *sound, size_t size, size_t instants);

#endif
