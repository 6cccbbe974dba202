// Where testcard_main.c puts things in flash for testcard.c.
#ifndef TESSERA_TESTS_TESTCARD_H
#define TESSERA_TESTS_TESTCARD_H

enum {
    TESTCARD_FIRST_ROM = 0x200000,
    TESTCARD_SECOND_ROM = 0x300000,
    TESTCARD_TONE = 0x400000, // a square wave of 8-bit samples, +1 and then -1
    TESTCARD_TONE_SIZE = 64,
};

#endif
