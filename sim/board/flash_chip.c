#include "sim/board/flash_chip.h"

#include <string.h>

#include "sim/board/clock.h"

enum {
    PROGRAM = 0x02,
    READ = 0x03,
    WRITE_DISABLE = 0x04,
    READ_STATUS = 0x05,
    WRITE_ENABLE = 0x06,
    ERASE = 0x20,
    READ_DUAL = 0x3B,
    SUSPEND = 0x75,
    RESUME = 0x7A,
    WAKE = 0xAB,
    SLEEP = 0xB9,
    NOTHING = 0xFF,
};

enum { SECTOR = 4096, STATUS_BUSY = 1, STATUS_WRITE_ENABLED = 2 };

// Counts of SCK's rising edges from the start of a transfer, which is the fall of CS#.
enum {
    COMMAND_END = 8,
    ADDRESS_END = 32,
    DUMMY_END = 40,
    DUAL_MODE_END = 16,
    QUAD_MODE_END = 8,
    QUAD_DUMMY_END = 12,
};

enum { WAKE_US = 30, RESUME_TO_SUSPEND_US = 20, LEFT_OVER_ERASE_US = 2000 };

// A program or an erase gets nowhere in a slice of time shorter than this. The figure for an erase
// is from the W25Q128JV's own parameter table.
enum { LEAST_PROGRAM_SLICE_US = 128, LEAST_ERASE_SLICE_US = 512 };
enum { DESELECT_AFTER_WRITE_CLOCKS = 2 }; // 50 ns

static const struct {
    unsigned program_us, erase_us, suspend_us;
} TIMES[] = {
    [FLASH_TIMES_TYPICAL] = {400, 45000, 20},
    [FLASH_TIMES_WORST] = {3000, 400000, 104},
    [FLASH_TIMES_NEVER] = {UINT32_MAX, UINT32_MAX, 20},
};

static void complain(flash_chip *chip, const char *rule) {
    if (!chip->fault) {
        chip->fault = rule;
    }
}

static uint32_t noise(flash_chip *chip) {
    chip->noise = chip->noise * 1664525 + 1013904223;
    return chip->noise >> 24;
}

static bool is_busy(const flash_chip *chip) {
    return chip->job.state == FLASH_WORKING || chip->job.state == FLASH_SUSPENDING;
}

static bool is_half_written(const flash_chip *chip, uint32_t address) {
    return chip->job.state != FLASH_IDLE && address - chip->job.address < chip->job.size;
}

static void finish_job(flash_chip *chip) {
    uint8_t *bytes = chip->desc.memory + chip->job.address;
    for (uint32_t i = 0; i < chip->job.size; i++) {
        bytes[i] = chip->job.erase ? 0xFF : bytes[i] & chip->job.page[i];
    }
    chip->job.state = FLASH_IDLE;
    chip->write_enabled = false;
    if (chip->desc.changed) {
        chip->desc.changed(chip->desc.context, chip->job.address, chip->job.size);
    }
}

static void pass_time(flash_chip *chip, uint64_t clock) {
    if (!is_busy(chip) || clock < chip->job.until) {
        return;
    }
    if (chip->job.state == FLASH_WORKING) {
        finish_job(chip);
    } else {
        chip->job.state = FLASH_SUSPENDED;
    }
}

static void start_job(flash_chip *chip, bool erase, uint32_t address, uint64_t clock,
                      unsigned microseconds) {
    chip->job.state = FLASH_WORKING;
    chip->job.erase = erase;
    chip->job.size = erase ? SECTOR : FLASH_PAGE;
    chip->job.address = address & ~(chip->job.size - 1);
    chip->job.left = board_microseconds(microseconds);
    chip->job.resumed_at = clock;
    chip->job.until = clock + chip->job.left;
}

void flash_init(flash_chip *chip, const flash_desc *desc) {
    *chip = (flash_chip){.desc = *desc, .pins = FLASH_CS_N};
    chip->asleep = desc->start == FLASH_START_ASLEEP;
    if (desc->start == FLASH_START_DUAL_CONTINUOUS) {
        chip->continuous = DUAL_MODE_END;
    } else if (desc->start == FLASH_START_QUAD_CONTINUOUS) {
        chip->continuous = QUAD_MODE_END;
    } else if (desc->start == FLASH_START_ERASING || desc->start == FLASH_START_SUSPENDED) {
        start_job(chip, true, desc->size - 1, 0, LEFT_OVER_ERASE_US);
        chip->job.state = desc->start == FLASH_START_ERASING ? FLASH_WORKING : FLASH_SUSPENDED;
    }
}

// Returns why the chip will ignore a command, or null if it will obey.
static const char *objection(const flash_chip *chip, uint8_t command, uint64_t clock) {
    if (chip->asleep) {
        return command == WAKE ? NULL : "flash: a command was sent in deep power-down";
    }
    if (clock < chip->awake_at) {
        return "flash: a command was sent within 30 us of waking";
    }
    if (command == READ_STATUS || command == SUSPEND) {
        return NULL;
    }
    if (is_busy(chip)) {
        return "flash: a command other than status or suspend was sent while it was busy";
    }
    switch (command) {
    case PROGRAM:
    case ERASE:
        if (chip->job.state == FLASH_SUSPENDED) {
            return "flash: a program or erase was sent while another was suspended";
        }
        return chip->write_enabled ? NULL : "flash: a program or erase lacked write enable";
    case READ:
    case READ_DUAL:
    case WRITE_ENABLE:
    case WRITE_DISABLE:
    case RESUME:
    case WAKE:
    case SLEEP:
        return NULL;
    default:
        return "flash: a command was sent that is not known to be safe on every board's chip";
    }
}

static void take_command(flash_chip *chip, uint8_t command, uint64_t clock) {
    const char *why = objection(chip, command, clock);
    chip->transfer.command = command;
    chip->transfer.ignored = why != NULL;
    // A start-up has to send these two without knowing what state the chip is in.
    if (why && command != NOTHING && command != WAKE) {
        complain(chip, why);
    }
    if (!why && command == PROGRAM) {
        memset(chip->job.page, 0xFF, sizeof chip->job.page);
    }
}

static void take_byte(flash_chip *chip, uint64_t clock) {
    unsigned clocks = chip->transfer.clocks;
    uint8_t command = chip->transfer.command;
    if (clocks == COMMAND_END) {
        take_command(chip, (uint8_t)chip->transfer.bits, clock);
    } else if (clocks == ADDRESS_END) {
        chip->transfer.address = chip->transfer.bits & (chip->desc.size - 1);
        if ((command == READ || command == READ_DUAL) &&
            is_half_written(chip, chip->transfer.address)) {
            complain(chip, "flash: a sector or page was read while its change was suspended");
        }
    } else if (clocks > ADDRESS_END && command == PROGRAM) {
        uint32_t index = (clocks - ADDRESS_END) / 8 - 1;
        chip->job.page[(chip->transfer.address + index) % FLASH_PAGE] =
            (uint8_t)chip->transfer.bits;
    }
}

// In continuous mode a transfer is an address and a mode byte, on two or four lines. IO0 carries
// mode bit 4, and a 1 there makes this transfer the mode's last.
static void rise_in_continuous_mode(flash_chip *chip) {
    bool dual = chip->continuous == DUAL_MODE_END;
    if (chip->transfer.clocks == chip->continuous) {
        chip->transfer.command = (chip->transfer.bits >> (dual ? 2 : 1)) & 1 ? NOTHING : READ;
    }
    if (chip->transfer.clocks > (dual ? DUAL_MODE_END : QUAD_DUMMY_END)) {
        complain(chip, "flash: a command was sent in continuous read mode");
    }
}

static void rise(flash_chip *chip, unsigned pins, uint64_t clock) {
    unsigned bit = pins & FLASH_IO0_OE ? (pins & FLASH_IO0) != 0 : noise(chip) & 1;
    chip->transfer.bits = chip->transfer.bits << 1 | bit;
    chip->transfer.clocks++;
    if (chip->continuous) {
        rise_in_continuous_mode(chip);
    } else if (chip->transfer.clocks % 8 == 0 && !chip->transfer.ignored) {
        take_byte(chip, clock);
    }
}

static uint8_t next_byte(flash_chip *chip) {
    uint32_t address = chip->transfer.address++ & (chip->desc.size - 1);
    return is_half_written(chip, address) ? (uint8_t)noise(chip) : chip->desc.memory[address];
}

static void fall(flash_chip *chip) {
    unsigned clocks = chip->transfer.clocks;
    uint8_t command = chip->transfer.ignored || chip->continuous ? NOTHING : chip->transfer.command;
    chip->io = noise(chip) & 3;
    if (command == READ_DUAL && clocks >= DUMMY_END) {
        uint32_t word = 0;
        for (int i = 0; i < 4; i++) {
            word = word << 8 | next_byte(chip);
        }
        chip->transfer.drives_io0 = true;
        chip->io = word >> 30;
        chip->pairs = word << 2;
        chip->pairs_left = 15; // for flash_step()
    } else if (command == READ_STATUS || (command == READ && clocks >= ADDRESS_END)) {
        if (clocks % 8 == 0) {
            unsigned status = (is_busy(chip) ? STATUS_BUSY : 0) |
                              (chip->write_enabled ? STATUS_WRITE_ENABLED : 0);
            chip->transfer.reply = command == READ ? next_byte(chip) : (uint8_t)status;
        }
        chip->io = (chip->io & 1) | ((chip->transfer.reply >> (7 - clocks % 8)) & 1) << 1;
    }
}

// The chip does no work while it suspends, which is the worst that it could do.
static void suspend(flash_chip *chip, uint64_t clock) {
    if (chip->job.state != FLASH_WORKING) {
        return;
    }
    uint64_t slice = clock - chip->job.resumed_at;
    if (slice < board_microseconds(RESUME_TO_SUSPEND_US)) {
        complain(chip, "flash: a suspend came within 20 us of a start or a resume");
    }
    chip->job.state = FLASH_SUSPENDING;
    unsigned least = chip->job.erase ? LEAST_ERASE_SLICE_US : LEAST_PROGRAM_SLICE_US;
    if (slice >= board_microseconds(least)) {
        chip->job.left = chip->job.until - clock;
    }
    chip->job.until = clock + board_microseconds(TIMES[chip->desc.times].suspend_us);
}

static void resume(flash_chip *chip, uint64_t clock) {
    if (chip->job.state == FLASH_SUSPENDED) {
        chip->job.state = FLASH_WORKING;
        chip->job.until = clock + chip->job.left;
        chip->job.resumed_at = clock;
    }
}

static bool is_whole(uint8_t command, unsigned clocks) {
    if (command == PROGRAM) {
        return clocks > ADDRESS_END && clocks % 8 == 0;
    }
    return clocks == (command == ERASE ? ADDRESS_END : COMMAND_END);
}

// Commands that change something act when CS# rises.
static void carry_out(flash_chip *chip, uint8_t command, uint64_t clock) {
    if (!is_whole(command, chip->transfer.clocks)) {
        complain(chip, "flash: CS# did not rise right after a command's last byte");
        return;
    }
    chip->selected_at = clock + DESELECT_AFTER_WRITE_CLOCKS;
    if (command == PROGRAM || command == ERASE) {
        unsigned time = command == ERASE ? TIMES[chip->desc.times].erase_us
                                         : TIMES[chip->desc.times].program_us;
        start_job(chip, command == ERASE, chip->transfer.address, clock, time);
    } else if (command == WRITE_ENABLE || command == WRITE_DISABLE) {
        chip->write_enabled = command == WRITE_ENABLE;
    } else if (command == SUSPEND) {
        suspend(chip, clock);
    } else if (command == RESUME) {
        resume(chip, clock);
    } else if (command == SLEEP) {
        chip->asleep = true;
    } else if (chip->asleep) {
        chip->asleep = false;
        chip->awake_at = clock + board_microseconds(WAKE_US);
    }
}

static void deselect(flash_chip *chip, uint64_t clock) {
    uint8_t command = chip->transfer.command;
    bool only_reads = command == READ || command == READ_DUAL || command == READ_STATUS;
    if (chip->continuous) {
        chip->continuous = command == NOTHING ? 0 : chip->continuous;
    } else if (chip->transfer.clocks >= COMMAND_END && !chip->transfer.ignored && !only_reads) {
        carry_out(chip, command, clock);
    }
    memset(&chip->transfer, 0, sizeof chip->transfer);
    chip->pairs_left = 0;
    chip->io = noise(chip) & 3;
}

unsigned flash_step_slowly(flash_chip *chip, unsigned pins, uint64_t clock) {
    unsigned before = chip->pins;
    chip->pins = pins;
    pass_time(chip, clock);
    if ((before & FLASH_SCK) && !((before | pins) & FLASH_CS_N)) {
        fall(chip);
    }
    if ((before & ~pins & FLASH_CS_N) && clock < chip->selected_at) {
        complain(chip, "flash: CS# was high for less than 50 ns after a write");
    }
    if ((pins & FLASH_SCK) && !(pins & FLASH_CS_N)) {
        rise(chip, pins, clock);
    }
    // The chip lets go of IO0 some nanoseconds after CS# rises, so that clock counts too.
    if (chip->transfer.drives_io0 && (pins & FLASH_IO0_OE)) {
        complain(chip, "flash: the FPGA and the flash both drove IO0");
    }
    if (~before & pins & FLASH_CS_N) {
        deselect(chip, clock);
    }
    return chip->io;
}
