// Says how a sound has been stored, for the build's table.
#ifndef TESSERA_SOUND_DESCRIBE_H
#define TESSERA_SOUND_DESCRIBE_H

#include <stddef.h>

#include "format/sound.h"

// Writes an empty text for a plain effect, of which there is nothing to say.
void sound_describe(const asset_sound *sound, char *text, size_t size);

// Why a module is no score, as a clause.
const char *sound_reason_text(sound_reason reason);

#endif
