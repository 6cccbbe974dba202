// A frame that is being run: what the emulator's parts share.
#ifndef TESSERA_EMULATOR_RUN_H
#define TESSERA_EMULATOR_RUN_H

#include "sim/emulator/emulator.h"

typedef struct {
    emulator *console;
    const emulator_host *host;
    emulator_output *output;
    uint32_t ram_bytes;           // what the cache leaves of RAM
    int video_lines, audio_lines; // how many of the frame's lines each has passed
    bool ended;                   // the last update has been committed, and the rest goes unheard
} emulator_run;

#endif
