// What checkup.c is to do. The order is the ROM's assets, and answers are words in the log.
#ifndef TESSERA_TESTS_CHECKUP_H
#define TESSERA_TESTS_CHECKUP_H

#include <stdint.h>

typedef struct {
    enum {
        INSPECT_READ,     // answers with the word at `address`
        INSPECT_WRITE,    // writes ones there
        INSPECT_JUMP,     // runs from there
        INSPECT_BYTES,    // answers with `address` itself, read from flash by a plain command
        INSPECT_ALIASES,  // writes all over the mixer, then answers with the ROM's first word
        INSPECT_MISUSE,   // uses the flash out of turn, then answers likewise
        INSPECT_STARVING, // commits, claims the flash from voices that never have enough, and ends
    } task : 32;
    uint32_t address;
} inspection;

#endif
