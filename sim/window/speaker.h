// The sound device, which also sets the pace of frames. Without one, the clock does.
#ifndef TESSERA_WINDOW_SPEAKER_H
#define TESSERA_WINDOW_SPEAKER_H

#include "sim/machine.h"

typedef struct speaker speaker;

speaker *speaker_open(void);
void speaker_play(speaker *sound, const machine_frame *frame);

// Sleeps until the next frame is due.
void speaker_wait(speaker *sound);

// Lets the queued sound finish first.
void speaker_close(speaker *sound);

#endif
