// Reading and writing the flash.
//
// A busy flash answers no reads, and the voices' queues last for 18 lines, so a program or an erase
// runs in slices. Between slices it is suspended while the voices refill.
#include "hal/hal.h"

#include "system.h"

// Of the 18 lines, 1 goes on commands and 3 are allowed for a suspend, five times what Winbond's
// chips need. The rest are the chip's to work in, less 4 to send it a piece to be programmed.
enum { SLICE_LINES = 13, FIRST_SLICE_LINES = 8 };
enum { PIECE = 64 }; // divides the page, inside which a program would wrap

uint32_t hal_flash_directory(void) {
    return system_directory();
}

static void read_words(uint32_t address, volatile uint32_t *to, size_t size) {
    system_write(SYS_FLASH_ADDRESS, address);
    for (volatile uint32_t *end = to + size / 4; to != end; to++) {
        *to = system_read(SYS_FLASH_DATA);
    }
}

void hal_flash_read(uint32_t address, void *to, size_t size) {
    read_words(address, to, size);
}

void hal_flash_to_video(uint32_t address, uint32_t offset, size_t size) {
    read_words(address, hal_word(MAP_VIDEO + offset), size);
}

static void begin_change(uint32_t command, uint32_t address) {
    spi_claim();
    spi_command(SPI_WRITE_ENABLE);
    spi_begin(command);
    spi_send(address >> 16);
    spi_send(address >> 8);
    spi_send(address);
}

static bool ends_within(int lines) {
    for (; lines > 0; lines--) {
        system_read(SYS_WAIT_LINE);
        if (!spi_busy()) {
            return true;
        }
    }
    return false;
}

// The chips disagree on how to ask whether a change is suspended, so this never asks: one that
// ended just before the suspend ignores both that and the resume, and is then seen to be done.
static void finish_change(void) {
    spi_end();
    for (int lines = FIRST_SLICE_LINES; !ends_within(lines); lines = SLICE_LINES) {
        spi_command(SPI_SUSPEND);
        while (spi_busy()) {
        }
        spi_release();
        spi_claim();
        spi_command(SPI_RESUME);
    }
    spi_release();
}

void hal_flash_program(uint32_t address, const void *from, size_t size) {
    const uint8_t *bytes = from;
    while (size != 0) {
        size_t room = PIECE - address % PIECE;
        size_t count = size < room ? size : room;
        begin_change(SPI_PROGRAM, address);
        for (const uint8_t *end = bytes + count; bytes != end; bytes++) {
            spi_send(*bytes);
        }
        finish_change();
        address += count;
        size -= count;
    }
}

void hal_flash_erase(uint32_t sector_address) {
    begin_change(SPI_ERASE_SECTOR, sector_address);
    finish_change();
}
