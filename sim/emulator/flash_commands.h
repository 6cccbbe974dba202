// The flash chip: its contents, and the commands that firmware sends it a byte at a time.
#ifndef TESSERA_EMULATOR_FLASH_COMMANDS_H
#define TESSERA_EMULATOR_FLASH_COMMANDS_H

#include "sim/emulator/run.h"

// The commands that do something here.
enum {
    FLASH_PROGRAM = 0x02,
    FLASH_READ = 0x03,
    FLASH_WRITE_DISABLE = 0x04,
    FLASH_READ_STATUS = 0x05,
    FLASH_WRITE_ENABLE = 0x06,
    FLASH_ERASE = 0x20,
    FLASH_SUSPEND = 0x75,
    FLASH_RESUME = 0x7A,
};

// The word at an address, which is a multiple of 4 and wraps at the end of the chip.
static inline uint32_t flash_word(const emulator_run *run, uint32_t address) {
    address %= MACHINE_FLASH_SIZE;
    uint32_t in_saves = address - EMULATOR_SAVES_ADDRESS;
    const uint8_t *bytes =
        in_saves < FLASH_SAVES_SIZE ? &run->console->saves[in_saves] : &run->host->flash[address];
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// Sends a byte to the selected chip, and returns the one that comes back.
uint8_t flash_exchange(emulator_run *run, uint8_t byte);

// Ends a command, which is when the chip carries it out.
void flash_deselect(emulator_run *run);

void flash_end_frame(emulator_run *run);

#endif
