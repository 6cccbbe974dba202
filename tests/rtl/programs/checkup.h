// What checkup.c is to do. The order is the ROM's assets, and answers are words in the log.
#ifndef TESSERA_TESTS_CHECKUP_H
#define TESSERA_TESTS_CHECKUP_H

#include <stdint.h>

typedef struct {
    enum {
        CHECKUP_READ,     // answers with the word at `address`
        CHECKUP_WRITE,    // writes ones there
        CHECKUP_JUMP,     // runs from there
        CHECKUP_PLANT,    // puts a jump to address 0 there, and runs it
        CHECKUP_BYTES,    // answers with `address` itself, read from flash by a plain command
        CHECKUP_ALIASES,  // writes all over the mixer, then answers with the ROM's first word
        CHECKUP_MISUSE,   // uses the flash out of turn, then answers likewise
        CHECKUP_STARVING, // commits, claims the flash from voices that never have enough, and ends
        CHECKUP_PULSES,   // raises the pads' latch, then lowers their clock, each for one write
    } task : 32;
    uint32_t address;
} checkup_order;

#endif
