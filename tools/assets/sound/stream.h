// A stream is what one voice reads from flash: a pcm's samples at another rate and in one of the
// mixer's formats, with a loop that joins exactly.
#ifndef TESSERA_SOUND_STREAM_H
#define TESSERA_SOUND_STREAM_H

#include "tools/assets/sound/pcm.h"

typedef struct {
    int bits;          // 16, 8, or 4 for blocks
    double ratio;      // of the stream's rate to the sound's
    size_t loop, end;  // in the stream's samples
    size_t tail;       // the last so many of them...
    double tail_ratio; // ...have this ratio instead
} stream_layout;

// To make a loop fit, the ratio may come out changed by up to half a cent, or two cents for blocks.
// In a long loop that is done to the tail alone, so the rest keeps exact time with its source.
stream_layout stream_lay_out(const pcm *c, double ratio, int bits);

// Where a stream's sample lies, rounded down to a place at which a voice can start.
uint32_t stream_offset(const stream_layout *layout, size_t sample);

// Writes a stream for each side of the pcm, one after the other, with the samples times `gain`.
void stream_write(job *j, const pcm *c, const stream_layout *layout, double gain, uint8_t *to);

#endif
