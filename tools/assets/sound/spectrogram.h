// A spectrogram holds how strong each pitch is at each moment of a stereo sound at the mixer's
// rate. Two of them tell how unlike two sounds are to the ear, which their waveforms would not.
#ifndef TESSERA_SOUND_SPECTROGRAM_H
#define TESSERA_SOUND_SPECTROGRAM_H

#include "tools/assets/job.h"

typedef struct spectrogram spectrogram;

// Gives the sound's next instants, left then right.
typedef void spectrogram_source(void *user, float *to, size_t instants);

spectrogram *spectrogram_new(job *j, spectrogram_source *source, void *user, size_t instants);

// Each difference runs from 0, for sounds that are the same, to 1, for those with nothing in
// common.
typedef struct {
    double gain;    // what the copy must be multiplied by to be as loud; the rest allow for that
    double detail;  // moment by moment, over the whole sound; this shows wrong timing
    double passage; // of the worst two seconds, taken as one; this shows wrong or missing notes
} difference;

// The two must be of one length.
difference spectrogram_compare(const spectrogram *original, const spectrogram *copy);

// Whether a copy that differs by this much may stand in for its original.
bool difference_is_slight(difference d);

#endif
