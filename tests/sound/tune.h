// Writes one little tune as a MOD, an S3M or an IT, with changes for the tests to look for.
//
// It has an introduction and a pattern that repeats, of 3.84 s each. Each channel plays a figure of
// its own on a looped square wave, but for the last, which strikes a sample that dies away.
#ifndef TESSERA_TESTS_SOUND_TUNE_H
#define TESSERA_TESTS_SOUND_TUNE_H

#include <stdbool.h>

enum { TUNE_PATTERN_LINES = 64 * 3 * 630 };

typedef struct {
    int channels;       // 4 if this is 0; a MOD has 4
    int semitones;      // higher
    int extra_tempo;    // beats a minute, over 125
    int bytes_lost;     // from the end of the file
    unsigned silenced;  // a bit for each channel that plays nothing
    unsigned in_unison; // a bit for each channel that plays the first channel's notes
    bool wavers;        // in an IT: a random waveform, in a sample's vibrato and in an effect's
    bool to_and_fro;    // the square wave's loop, in an IT, and it has 16 bits
    bool filtered;      // in an IT; the mixer has no filter
    bool tails_off;     // in an IT: it does not go back, but on for 20 minutes in silence
} tune;

// The format follows from the path's ending.
void tune_write(const char *path, tune t);

#endif
