// Decodes WAV, FLAC, Ogg, MP3 and the other files that libsndfile knows.
#ifndef TESSERA_SOUND_DECODE_H
#define TESSERA_SOUND_DECODE_H

#include "tools/assets/sound/pcm.h"

// Returns false if the file is of another kind. The pcm has at most `sides` sides, and loops only
// if the file gives loop points.
bool decode_pcm(job *j, bytes file, int sides, pcm *out);

#endif
