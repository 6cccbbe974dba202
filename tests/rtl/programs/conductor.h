// The script that conductor.c plays. It is the start of the ROM's assets, and the rest is sound.
#ifndef TESSERA_TESTS_CONDUCTOR_H
#define TESSERA_TESTS_CONDUCTOR_H

#include <stdint.h>

enum { CUES_MOST = 4000 };

// The script begins with the first commit, on the first line of vblank. Each cue but CUE_END takes
// a whole number of lines.
typedef struct {
    enum {
        CUE_WRITE, // writes `value` at `offset`, late in its line, after that line's mix
        CUE_REST,  // lets `value` lines pass
        CUE_READ,  // reads `value` words of flash, and waits for vblank
        CUE_END,
    } kind : 16;
    unsigned offset : 16;
    uint32_t value;
} cue;

#endif
