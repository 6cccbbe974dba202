// A clip of play, as an animated GIF. It has every second frame, since GIF cannot show 60 a second.
#ifndef TESSERA_OUTPUTS_CLIP_H
#define TESSERA_OUTPUTS_CLIP_H

#include "common/output.h"
#include "sim/machine.h"

extern const output_kind clip_kind;

typedef struct clip clip;

clip *clip_open(void);

// A clip that reaches its limit says so, and ends there.
void clip_add(clip *self, const machine_frame *frame);

// Writes the file, unless the clip is empty, and frees the clip. False if that fails.
bool clip_close(clip *self, const char *path);

#endif
