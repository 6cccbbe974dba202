// Shares a file's channels between the console's two sides, by where their speakers would stand.
#ifndef TESSERA_SOUND_SPEAKERS_H
#define TESSERA_SOUND_SPEAKERS_H

#include <sndfile.h>

#include "tools/assets/job.h"

// What a channel is multiplied by for the left and the right, or for the only side.
typedef struct {
    float side[2];
} speaker_shares;

// Returns one for each channel. The shares of a side add up to 1 at most, so the mix cannot clip.
const speaker_shares *speakers_share_out(job *j, SNDFILE *sound, const SF_INFO *info, int sides);

#endif
