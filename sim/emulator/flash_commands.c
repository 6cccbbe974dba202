// A change is made at once, and the chip then stays busy for as long as a typical one would.
#include "sim/emulator/flash_commands.h"

#include <string.h>

#include "sim/board/clock.h"

enum { STATUS_BUSY = 1, STATUS_WRITE_ENABLED = 2 };
enum { HEADER_BYTES = 4, SECTOR = 4096, PROGRAM_US = 400, ERASE_US = 45000 };

static void work_until(emulator_flash *chip, uint32_t clock) {
    if (clock <= chip->work_counted) {
        return;
    }
    uint32_t done = chip->suspended ? 0 : clock - chip->work_counted;
    chip->work_left -= done < chip->work_left ? done : chip->work_left;
    chip->work_counted = clock;
}

static uint8_t status(const emulator_flash *chip) {
    return (chip->work_left != 0 && !chip->suspended ? STATUS_BUSY : 0) |
           (chip->write_enabled ? STATUS_WRITE_ENABLED : 0);
}

uint8_t flash_exchange(emulator_run *run, uint8_t byte) {
    emulator_flash *chip = &run->console->flash;
    work_until(chip, run->console->clock);
    uint32_t index = chip->length++;
    uint32_t address = chip->address + index - HEADER_BYTES;
    if (index == 0) {
        chip->command = byte;
        memset(chip->page, 0xFF, sizeof chip->page);
    } else if (chip->command == FLASH_READ_STATUS) {
        return status(chip);
    } else if (index < HEADER_BYTES) {
        chip->address = (chip->address << 8 | byte) % MACHINE_FLASH_SIZE;
    } else if (chip->command == FLASH_READ) {
        return (uint8_t)(flash_word(run, address & ~3U) >> address % 4 * 8);
    } else if (chip->command == FLASH_PROGRAM) {
        chip->page[address % sizeof chip->page] = byte;
    }
    return 0xFF;
}

static void change(emulator_run *run, bool erase) {
    emulator_flash *chip = &run->console->flash;
    if (!chip->write_enabled || chip->work_left != 0) {
        return;
    }
    chip->write_enabled = false;
    chip->work_left = (uint32_t)board_microseconds(erase ? ERASE_US : PROGRAM_US);

    uint32_t size = erase ? SECTOR : sizeof chip->page;
    uint32_t offset = (chip->address & ~(size - 1)) - EMULATOR_SAVES_ADDRESS;
    if (run->ended) {
        return;
    }
    if (offset >= FLASH_SAVES_SIZE) {
        run->output->frame.fault = "flash: a program or erase lay outside the save area";
        return;
    }
    uint8_t *bytes = &run->console->saves[offset];
    for (uint32_t i = 0; i < size; i++) {
        bytes[i] = erase ? 0xFF : bytes[i] & chip->page[i];
    }
    if (run->host->saved) {
        run->host->saved(run->host->context, offset, size);
    }
}

void flash_deselect(emulator_run *run) {
    emulator_flash *chip = &run->console->flash;
    work_until(chip, run->console->clock);
    uint32_t length = chip->length;
    chip->length = 0;
    if (chip->command == FLASH_PROGRAM && length > HEADER_BYTES) {
        change(run, false);
    } else if (chip->command == FLASH_ERASE && length == HEADER_BYTES) {
        change(run, true);
    } else if ((chip->command == FLASH_WRITE_ENABLE || chip->command == FLASH_WRITE_DISABLE) &&
               length == 1) {
        chip->write_enabled = chip->command == FLASH_WRITE_ENABLE;
    } else if ((chip->command == FLASH_SUSPEND || chip->command == FLASH_RESUME) && length == 1) {
        chip->suspended = chip->command == FLASH_SUSPEND && chip->work_left != 0;
    }
}

void flash_end_frame(emulator_run *run) {
    emulator_flash *chip = &run->console->flash;
    work_until(chip, MACHINE_FRAME_CLOCKS);
    chip->work_counted -= MACHINE_FRAME_CLOCKS;
}
