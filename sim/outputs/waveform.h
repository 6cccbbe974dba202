// The file for --trace. The machine writes it in a temporary folder, and it reaches its path on
// closing. A function that returns false has said why.
#ifndef TESSERA_OUTPUTS_WAVEFORM_H
#define TESSERA_OUTPUTS_WAVEFORM_H

#include "common/output.h"

extern const output_kind waveform_kind;

typedef struct {
    const char *path;
    char *scratch; // the file for the machine to write
} waveform;

bool waveform_open(waveform *trace, const char *path);
bool waveform_close(waveform *trace); // also for one that is {0} or failed to open

#endif
