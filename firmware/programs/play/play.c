// `tessera play`: plays the sound that is packed with it, and ends.
#include "tessera.h"

static const ts_sound sound = {0};
static ts_voice voice;

static void init(void) {
    voice = ts_sound_play(&sound);
}

static void update(void) {
    if (!ts_voice_playing(voice)) {
        ts_game_end();
    }
}

const ts_game ts_this_game = {.init = init, .update = update, .bare = true};
