// An arrangement fits a performance to the mixer: it gives each note a voice, and a copy of its
// sample that the voice can play fast enough.
#ifndef TESSERA_SOUND_ARRANGEMENT_H
#define TESSERA_SOUND_ARRANGEMENT_H

#include "tools/assets/blob.h"
#include "tools/assets/sound/performance.h"
#include "tools/assets/sound/stream.h"

// A sample as it is stored: as much of it as is played, at its own rate or some octaves below.
typedef struct {
    pcm sound;
    stream_layout layout;
    uint32_t offset; // in the asset
} stored_sample;

// A note, or a stretch of one, on a voice.
typedef struct {
    const note *note;
    int first, end; // ticks
    int octaves;    // by which its sample's rate is lowered
    int voice;      // counted among the music's; -1 if none was free
    const stored_sample *sample;
} part;

// Adds the samples to the asset, with at most `bits` bits. Returns the parts, by their first ticks;
// or NULL, if the samples would not fit in the flash.
GArray *arrange(job *j, const performance *p, int bits, blob *out);

#endif
