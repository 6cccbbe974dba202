// A decoded sound in memory, as samples from -1 to 1, with its loop.
#ifndef TESSERA_SOUND_PCM_H
#define TESSERA_SOUND_PCM_H

#include "tools/assets/job.h"

enum {
    PCM_BLOCK = 4096, // instants that are handled at a time
    PCM_MAX_INSTANTS = 32 * MIB,
    PCM_LONGEST_REST = 4, // seconds; more silence than this at the end is no part of a sound
};

// An instant is one sample for each side.
typedef struct {
    float *samples; // by instants
    size_t instants;
    int sides; // 1 or 2
    double rate;
    bool loops;
    size_t loop_start, loop_end;
} pcm;

// The number of instants before the silence that ends the pcm. Silence rounds to 0 at 16 bits.
size_t pcm_sounding_instants(const pcm *c);

// Whether so much silence at the end is a rest, which counts towards a sound's length.
bool pcm_is_rest(const pcm *c, size_t silent_instants);

// The energy of the difference between the sides, as a share of the energy of their sum.
double pcm_width(const pcm *c);
void pcm_make_mono(pcm *c);

// Reads a pcm as an endless stream: its loop again and again, or silence after its end.
typedef struct {
    const pcm *sound;
    size_t at;
} pcm_reader;

void pcm_read(pcm_reader *reader, float *to, size_t instants);

#endif
