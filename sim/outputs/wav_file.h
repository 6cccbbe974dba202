// A run's sound as a WAV file. It gathers in a temporary file and reaches its path on closing, so
// the file there is replaced whole or not at all. A function that returns false has said why.
#ifndef TESSERA_OUTPUTS_WAV_FILE_H
#define TESSERA_OUTPUTS_WAV_FILE_H

#include <sndfile.h>
#include <stdio.h>

#include "common/output.h"
#include "sim/machine.h"

extern const output_kind wav_file_kind;

typedef struct {
    const char *path;
    FILE *scratch;
    SNDFILE *wav;
    bool trims;               // leave out the silence in which a program finds that it is done
    sf_count_t length, heard; // samples: all, and up to the last that is not silent
} wav_file;

bool wav_file_open(wav_file *sound, const char *path, bool trims);
bool wav_file_add(wav_file *sound, const machine_frame *frame);

// Writes nothing if no frame was added. It also takes one that is {0} or failed to open.
bool wav_file_close(wav_file *sound);

#endif
