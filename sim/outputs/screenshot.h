// A frame's picture as a PNG file.
#ifndef TESSERA_OUTPUTS_SCREENSHOT_H
#define TESSERA_OUTPUTS_SCREENSHOT_H

#include "common/output.h"
#include "sim/machine.h"

extern const output_kind screenshot_kind;

// On failure it prints why and returns false.
bool screenshot_write(const machine_frame *frame, const char *path);

#endif
