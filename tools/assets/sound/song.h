// A song is a tracker module as libopenmpt plays it. It is what a score must sound like, and what
// is stored if no score does.
#ifndef TESSERA_SOUND_SONG_H
#define TESSERA_SOUND_SONG_H

#include "tools/assets/sound/pcm.h"

typedef enum { SONG_MOD, SONG_XM, SONG_S3M, SONG_IT, SONG_OTHER } song_format;

typedef struct {
    bytes file; // the module, without the randomness that would make two builds differ
    song_format format;
    pcm sound;           // in stereo; its loop may begin a little after `restart`
    size_t end, restart; // instants: where the music ends, and where it then goes back to
    size_t full_length;  // more than `end` if a long silence has been dropped
} song;

enum { SONG_COMPARED_SECONDS = 2 };

typedef struct {
    int rate;
    bool loops; // unless the song goes on in silence
    // For judging a score by. It is interpolated as the mixer does it, and is true to libopenmpt
    // for SONG_COMPARED_SECONDS after it has gone back.
    bool to_compare;
} song_options;

// Returns false if the file is not a module.
bool song_play(job *j, bytes file, song_options options, song *s);

#endif
