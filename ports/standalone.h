// A console that stands alone: the emulator with its own flash, for the web page and the libretro
// core. Like the emulator it calls nothing of the host's.
#ifndef TESSERA_PORTS_STANDALONE_H
#define TESSERA_PORTS_STANDALONE_H

#include "sim/emulator/emulator.h"

enum { STANDALONE_LINE_SIZE = 512 }; // a longer line of the log is cut

// It starts as all zeros, and then needs standalone_erase().
typedef struct {
    // For the port to set.
    uint16_t held[2];    // HAL_BUTTON_*
    uint16_t pressed[2]; // those that no update has seen yet, so that a short tap counts
    void (*log_line)(const char *line); // may be null
    bool saved;                         // the game has written its save area; the port clears it

    emulator console;
    emulator_output output;
    _Alignas(uint32_t) uint8_t flash[MACHINE_FLASH_SIZE];
    char line[STANDALONE_LINE_SIZE], last_line[STANDALONE_LINE_SIZE];
    size_t line_length;
} standalone;

void standalone_erase(standalone *self);

// Adds a ROM to the flash. Returns null, or what completes "the ROM ...". The first ROM is the one
// that games exit to.
const char *standalone_add_rom(standalone *self, const void *rom, size_t size);

// Starts a ROM that has been added, counting from 0. `saves` is FLASH_SAVES_SIZE bytes.
void standalone_power_on(standalone *self, uint32_t rom, uint32_t seed, bool demo,
                         const uint8_t *saves);

// `last_update` and `blind` are as in emulator_host. A game that has stopped is silent.
const machine_frame *standalone_run_frame(standalone *self, uint32_t last_update, bool blind);

// Why the game has stopped as of the latest frame, or null if it runs or has simply ended.
const char *standalone_problem(const standalone *self);

// The latest picture, with 8 bits a channel and the top byte 0xFF. Red is the lowest byte, or else
// blue is.
void standalone_paint(const standalone *self, bool red_first, uint32_t *restrict pixels);

#endif
