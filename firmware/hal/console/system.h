// What the hardware layer and the boot ROM share: the system's registers and the flash's commands.
#ifndef TESSERA_HAL_CONSOLE_SYSTEM_H
#define TESSERA_HAL_CONSOLE_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

#include "hal_bus.h"

static inline void system_write(uint32_t offset, uint32_t value) {
    *hal_word(MAP_SYSTEM + offset) = value;
}

static inline uint32_t system_read(uint32_t offset) {
    return *hal_word(MAP_SYSTEM + offset);
}

static inline uint32_t system_directory(void) {
    return SYS_INFO_DIRECTORY_OF(system_read(SYS_INFO)) << 16;
}

_Noreturn static inline void system_halt(uint32_t phase) {
    system_write(SYS_PHASE, phase);
    for (;;) {
        system_read(SYS_WAIT_VBLANK);
    }
}

// Only commands that mean the same on the Winbond and ISSI chips that the boards carry.
enum {
    SPI_PROGRAM = 0x02,
    SPI_READ_STATUS = 0x05,
    SPI_WRITE_ENABLE = 0x06,
    SPI_ERASE_SECTOR = 0x20,
    SPI_SUSPEND = 0x75,
    SPI_RESUME = 0x7A,
    SPI_WAKE = 0xAB,
    SPI_ALL_ONES = 0xFF,
};

// Stalls until the voices have all that they can hold.
static inline void spi_claim(void) {
    system_write(SYS_FLASH_CONTROL, SYS_FLASH_CONTROL_CLAIM(1));
}

static inline void spi_release(void) {
    system_write(SYS_FLASH_CONTROL, 0);
}

static inline void spi_send(uint32_t byte) {
    system_write(SYS_FLASH_BYTE, byte);
}

static inline void spi_begin(uint32_t command) {
    system_write(SYS_FLASH_CONTROL, SYS_FLASH_CONTROL_CLAIM(1) | SYS_FLASH_CONTROL_SELECT(1));
    spi_send(command);
}

static inline void spi_end(void) {
    system_write(SYS_FLASH_CONTROL, SYS_FLASH_CONTROL_CLAIM(1));
}

static inline void spi_command(uint32_t command) {
    spi_begin(command);
    spi_end();
}

static inline bool spi_busy(void) {
    spi_begin(SPI_READ_STATUS);
    spi_send(SPI_ALL_ONES);
    spi_end();
    return system_read(SYS_FLASH_BYTE) & 1;
}

#endif
