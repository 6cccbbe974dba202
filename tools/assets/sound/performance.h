// A performance is a module as a list of notes: which sample each plays, and its speed and volume
// at every tick. A tick is the tracker's unit of time, usually 1/50 s. libxmp works out the
// effects.
#ifndef TESSERA_SOUND_PERFORMANCE_H
#define TESSERA_SOUND_PERFORMANCE_H

#include "tools/assets/sound/song.h"

typedef struct {
    pcm sound; // mono, with any loop running forwards; no instants if no note plays it
    bool wide; // the module holds 16 bits of it
} module_sample;

// A note during one tick.
typedef struct {
    float position; // in its sample, as the tick begins
    float speed;    // samples for each line of video
    float volume;   // 0 to 1
    float pan;      // 0 at the left to 1 at the right
} note_state;

typedef struct {
    int sample, channel;
    int first, end; // ticks
    bool runs_out;  // it falls silent by itself, at the end of its sample
    GArray *states; // note_state, from `first` on
} note;

typedef struct {
    module_sample *samples;
    int sample_count;
    GArray *notes;   // note, by their first ticks
    uint32_t *times; // in lines, of the start of each tick and of the end
    int ticks;
    int loop; // the tick that follows the last, or -1
} performance;

// Returns false if libxmp cannot play the song.
bool performance_of(job *j, const song *s, performance *p);

static inline const note_state *note_at(const note *n, int tick) {
    return &g_array_index(n->states, note_state, tick - n->first);
}

#endif
