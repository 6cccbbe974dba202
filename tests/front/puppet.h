// Where puppet_main.c puts things in flash for puppet.c.
#ifndef TESSERA_TESTS_PUPPET_H
#define TESSERA_TESTS_PUPPET_H

enum {
    PUPPET_FIRST_ROM = 0x200000,
    PUPPET_SECOND_ROM = 0x300000,
    PUPPET_TONE = 0x400000, // a square wave of 8-bit samples, +1 and then -1
    PUPPET_TONE_SIZE = 64,
};

#endif
