// What make_sounds.c writes.
#ifndef TESSERA_TESTS_SOUND_SOUNDS_H
#define TESSERA_TESTS_SOUND_SOUNDS_H

// beep.wav is a steady level. So is wide.wav, whose right side is half as high.
enum { BEEP_LEVEL = 4096, BEEP_UPDATES = 10 };

enum { LOW_HERTZ = 220, HIGH_HERTZ = 880 };

// Each sample of count.wav tells the time.
enum { COUNT_INSTANTS = 200000, COUNT_STEP = 8 };

static inline int count_at(int instant) {
    return instant / COUNT_STEP + 1;
}

#endif
