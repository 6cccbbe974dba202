// Writes the sounds of tests/sound/manifest.txt, and the fuzzer's seeds, into the current folder.
#include <math.h>

#include "format/sound.h"
#include "tests/sound/sounds.h"
#include "tests/sound/tune.h"
#include "tests/sound/wav.h"

static short level(int instant, int side) {
    (void)instant;
    return (short)(BEEP_LEVEL >> side);
}

static short count(int instant, int side) {
    (void)side;
    return (short)count_at(instant);
}

// Two tones of one length, both silent in the middle.
static short tone(int instant, int hertz) {
    return (short)(instant / (SOUND_RATE / 5) == 2
                       ? 0
                       : 8000 * sin(2 * M_PI * hertz * instant / SOUND_RATE));
}

static short low(int instant, int side) {
    (void)side;
    return tone(instant, LOW_HERTZ);
}

static short high(int instant, int side) {
    (void)side;
    return tone(instant, HIGH_HERTZ);
}

int main(void) {
    wav_write("beep.wav", 1, BEEP_UPDATES * SOUND_UPDATE_LINES, level);
    wav_write("wide.wav", 2, BEEP_UPDATES * SOUND_UPDATE_LINES, level);
    wav_write("count.wav", 1, COUNT_INSTANTS, count);
    wav_write("low.wav", 1, SOUND_RATE, low);
    wav_write("high.wav", 1, SOUND_RATE, high);
    tune_write("tune.mod", (tune){0});
    tune_write("tune.s3m", (tune){.semitones = 5});
    const char *seeds[] = {"seed.mod", "seed.s3m", "seed.it"};
    for (int i = 0; i < 3; i++) {
        tune_write(seeds[i], (tune){.extra_tempo = 130, .to_and_fro = true});
    }
    return 0;
}
