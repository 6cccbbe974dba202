// A W25Q128JV serial flash at its pins, with IO2 and IO3 tied high.
//
// It is as awkward as the real chip, and stricter: where the chip would quietly ignore a command
// or return rubbish, the model does the same and also says so in `fault`.
#ifndef TESSERA_BOARD_FLASH_CHIP_H
#define TESSERA_BOARD_FLASH_CHIP_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FLASH_PAGE = 256 };

// The FPGA's outputs in one clock, as bits of `pins`. FLASH_SCK is a pulse: SCK rises in the middle
// of that clock and falls at its end.
enum { FLASH_CS_N = 1, FLASH_SCK = 2, FLASH_IO0 = 4, FLASH_IO0_OE = 8 };

// The chip has no reset wire, so the FPGA finds it as something else left it.
typedef enum {
    FLASH_START_ASLEEP, // in deep power-down, as after an iCE40 has loaded its bitstream
    FLASH_START_AWAKE,
    FLASH_START_DUAL_CONTINUOUS, // expecting the address of another BB read, with no command
    FLASH_START_QUAD_CONTINUOUS, // the same for EB
    FLASH_START_ERASING,         // 2 ms from the end of erasing the last sector
    FLASH_START_SUSPENDED,       // the same erase, suspended
} flash_start;

typedef enum {
    FLASH_TIMES_TYPICAL, // program 0.4 ms, erase 45 ms, suspend 20 us
    FLASH_TIMES_WORST,   // program 3 ms, erase 400 ms, suspend 104 us, as on ISSI's chip
    FLASH_TIMES_NEVER,   // a broken chip, which stays busy for ever
} flash_times;

typedef struct {
    uint8_t *memory;
    uint32_t size; // a power of two
    flash_start start;
    flash_times times;
    // Called at the first change of the pins after a program or an erase has ended. May be null.
    void (*changed)(void *context, uint32_t address, uint32_t size);
    void *context;
} flash_desc;

typedef struct {
    const char *fault; // the first rule that was broken, or null
    unsigned pins;     // in the last clock

    // The rest is private.
    unsigned io;
    uint32_t pairs;      // data of a 3B read that has yet to leave, from the top down
    unsigned pairs_left; // how many pairs of bits that is

    flash_desc desc;
    uint32_t noise;
    bool asleep, write_enabled;
    unsigned continuous;  // clocks of address and mode that replace the command, or 0
    uint64_t awake_at;    // commands are ignored before this clock
    uint64_t selected_at; // the earliest clock for the next fall of CS#

    struct {
        unsigned clocks; // rising edges since CS# fell
        uint32_t bits;   // what they sampled on IO0
        uint8_t command, reply;
        bool ignored, drives_io0;
        uint32_t address;
    } transfer;

    struct {
        enum { FLASH_IDLE, FLASH_WORKING, FLASH_SUSPENDING, FLASH_SUSPENDED } state;
        bool erase;
        uint32_t address, size;
        uint8_t page[FLASH_PAGE];
        uint64_t until;      // when WORKING or SUSPENDING ends
        uint64_t left;       // clocks of work that remain after a resume
        uint64_t resumed_at; // when it began to work, or last resumed
    } job;
} flash_chip;

void flash_init(flash_chip *chip, const flash_desc *desc);
unsigned flash_step_slowly(flash_chip *chip, unsigned pins, uint64_t clock);

// Call for every clock that has a pulse or changes `pins`; more often does no harm. Returns the
// levels of IO1 and IO0, in bits 1 and 0, at the end of that clock. A line that the chip does not
// drive is noise.
static inline unsigned flash_step(flash_chip *chip, unsigned pins, uint64_t clock) {
    if (chip->pairs_left == 0 || (pins & (FLASH_CS_N | FLASH_IO0_OE))) {
        return flash_step_slowly(chip, pins, clock);
    }
    if (chip->pins & FLASH_SCK) {
        chip->io = chip->pairs >> 30;
        chip->pairs <<= 2;
        chip->pairs_left--;
    }
    chip->pins = pins;
    return chip->io;
}

#ifdef __cplusplus
}
#endif

#endif
