// Where probe_main.c puts things in flash for probe.c.
#ifndef TESSERA_TESTS_PROBE_H
#define TESSERA_TESTS_PROBE_H

enum {
    PROBE_FIRST_ROM = 0x200000,
    PROBE_SECOND_ROM = 0x300000,
    PROBE_TONE = 0x400000, // a square wave of 8-bit samples, +1 and then -1
    PROBE_TONE_SIZE = 64,
};

#endif
