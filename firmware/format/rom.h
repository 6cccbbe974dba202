// The layout of a ROM and of the flash around it, for the tools, the boot ROM and the engine.
// Numbers are little-endian. Offsets and sizes are in bytes, and are multiples of 4.
#ifndef TESSERA_FORMAT_ROM_H
#define TESSERA_FORMAT_ROM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    ROM_MAGIC = 0x4D4F5254, // "TROM"
    ROM_VERSION = 2,
    ROM_REVISION = 2,   // the hardware revision that this engine needs
    ROM_TEXT_SIZE = 32, // of a name or a title, with at least one zero byte at the end
    ROM_NO_CARD = -1,
    ROM_ALIGNMENT = 256, // of a ROM in flash, and of the flash code within it
};

// A ROM is this header, then the code that goes to RAM, then what stays in flash: the assets and,
// from version 2 on, the flash code and a word that gives its size. Flash code is the code and
// constants that the CPU reads through its window. The header counts all that as assets, so it is
// the same in both versions. Its first two fields keep their meaning in every version.
//
// A ROM holds no flash addresses, so it works at any multiple of ROM_ALIGNMENT.
typedef struct {
    uint32_t magic;
    uint32_t version;
    uint32_t revision;     // the least SYS_INFO revision that can run it
    uint32_t code_address; // where in RAM the code goes; it starts at its first word
    uint32_t code_size;
    uint32_t code_checksum;
    uint32_t assets_size;
    uint32_t assets_checksum;
    int32_t card;              // the title card's offset within the assets, or ROM_NO_CARD
    char name[ROM_TEXT_SIZE];  // owns the game's saves
    char title[ROM_TEXT_SIZE]; // shown by the launcher
    uint32_t checksum;         // of the words above, so that the whole header's checksum is 0
} rom_header;

enum { ROM_CODE_OFFSET = sizeof(rom_header) };

// A game's id tells its saves from those of others with its name. A hash of it lies near the end of
// the header's name field, after the name's zero byte.
enum { ROM_ID_OFFSET = 27, ROM_NAME_LENGTH_WITH_ID = ROM_ID_OFFSET - 1 };

static inline bool rom_has_id(const rom_header *header) {
    return header->name[ROM_NAME_LENGTH_WITH_ID] == 0 && header->name[ROM_ID_OFFSET] != 0;
}

static inline uint32_t rom_assets_offset(const rom_header *header) {
    return ROM_CODE_OFFSET + header->code_size;
}

static inline uint32_t rom_size(const rom_header *header) {
    return rom_assets_offset(header) + header->assets_size;
}

static inline uint32_t rom_last_word_offset(const rom_header *header) {
    return rom_size(header) - sizeof(uint32_t);
}

// The size of the flash code of a whole ROM in memory. It ends at the last word.
static inline uint32_t rom_flash_code_size(const rom_header *rom) {
    return rom->version == 1 ? 0 : ((const uint32_t *)rom)[rom_last_word_offset(rom) / 4];
}

// A checksum starts as ROM_CHECKSUM_START and takes in a word at a time. Each step can be undone,
// so a change to any one word always shows; the shift keeps changes to high bits from cancelling.
enum { ROM_CHECKSUM_START = ROM_MAGIC };

static inline uint32_t rom_checksum_step(uint32_t sum, uint32_t word) {
    sum = (sum ^ word) * 0x9E3779B1U;
    return sum ^ sum >> 15;
}

// `words` is aligned to 4 bytes.
uint32_t rom_checksum(const void *words, size_t size);

typedef enum {
    ROM_GOOD,
    ROM_NOT_A_ROM,
    ROM_NEWER_FORMAT,
    ROM_BAD_HEADER,
    ROM_NEWER_HARDWARE,
    ROM_CUT_OFF,
    ROM_TOO_LONG,
    ROM_BAD_CODE,
    ROM_BAD_ASSETS,
} rom_verdict;

// Judges a header alone, for a console of that hardware revision.
rom_verdict rom_check_header(const rom_header *header, uint32_t revision);

// Judges a whole ROM in memory, aligned to 4 bytes.
rom_verdict rom_check(const void *rom, size_t size, uint32_t revision);

// Completes "the ROM ...", as in "has damaged code".
const char *rom_verdict_text(rom_verdict verdict);

// Flash, as offsets from the directory, whose own address is a multiple of FLASH_BLOCK. The saves
// have whole blocks to themselves, so a programmer that erases by the block can spare them.
enum {
    FLASH_BLOCK = 1 << 16,
    FLASH_SAVES_OFFSET = FLASH_BLOCK,
    FLASH_SAVES_SIZE = 2 * FLASH_BLOCK,
    FLASH_ROMS_OFFSET = FLASH_SAVES_OFFSET + FLASH_SAVES_SIZE,
    FLASH_MAGIC = 0x52494454, // "TDIR"
    FLASH_VERSION = 1,
    ROM_LARGEST = (15 << 20) - FLASH_ROMS_OFFSET, // alone in the largest flash
};

// How to start after a reset.
typedef struct {
    uint32_t rom;           // the ROM to start, as an offset from the directory
    uint32_t seed;          // for the random numbers
    uint32_t demo;          // 1 if bots play every side
    int32_t view_x, view_y; // the pixel that `tessera view` puts at the top left
} boot_record;

// `rom_count` words follow this: each ROM's offset from the directory. The first is the launcher,
// which also starts in place of a ROM that is refused.
typedef struct {
    uint32_t magic;
    uint32_t version;
    boot_record boot;
    uint32_t rom_count;
} flash_directory;

enum {
    FLASH_ENTRIES_OFFSET = sizeof(flash_directory),
    FLASH_MAX_ROMS = (FLASH_BLOCK - FLASH_ENTRIES_OFFSET) / sizeof(uint32_t),
};

#endif
