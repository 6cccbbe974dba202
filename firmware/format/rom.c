#include "format/rom.h"

#include <stdbool.h>

// The CPU's RAM, and the most that the flash can address.
enum { RAM_START = 0x10000, RAM_END = 0x20000, LARGEST_FLASH = 16 << 20 };

typedef uint32_t __attribute__((may_alias)) any_word;

uint32_t rom_checksum(const void *words, size_t size) {
    uint32_t sum = ROM_CHECKSUM_START;
    for (size_t i = 0; i < size / sizeof(uint32_t); i++) {
        sum = rom_checksum_step(sum, ((const any_word *)words)[i]);
    }
    return sum;
}

static bool makes_sense(const rom_header *header) {
    bool aligned = (header->code_address | header->code_size | header->assets_size) % 4 == 0;
    bool code_fits = header->code_address >= RAM_START && header->code_address <= RAM_END &&
                     header->code_size <= RAM_END - header->code_address;
    bool card_fits = header->card == ROM_NO_CARD ||
                     ((uint32_t)header->card < header->assets_size && header->card % 4 == 0);
    bool texts_end = !header->name[ROM_TEXT_SIZE - 1] && !header->title[ROM_TEXT_SIZE - 1];
    return aligned && code_fits && card_fits && texts_end && header->assets_size <= LARGEST_FLASH;
}

rom_verdict rom_check_header(const rom_header *header, uint32_t revision) {
    if (header->magic != ROM_MAGIC) {
        return ROM_NOT_A_ROM;
    }
    if (header->version > ROM_VERSION) {
        return ROM_NEWER_FORMAT;
    }
    if (header->version == 0 || rom_checksum(header, sizeof *header) != 0 || !makes_sense(header)) {
        return ROM_BAD_HEADER;
    }
    return header->revision > revision ? ROM_NEWER_HARDWARE : ROM_GOOD;
}

static bool flash_code_fits(const rom_header *rom) {
    uint32_t size = rom_flash_code_size(rom);
    bool aligned = size == 0 || (rom_last_word_offset(rom) - size) % ROM_ALIGNMENT == 0;
    return rom->version == 1 || (size < rom->assets_size && size % 4 == 0 && aligned);
}

rom_verdict rom_check(const void *rom, size_t size, uint32_t revision) {
    const rom_header *header = rom;
    if (size < sizeof *header) {
        return size >= 4 && *(const any_word *)rom == ROM_MAGIC ? ROM_CUT_OFF : ROM_NOT_A_ROM;
    }
    rom_verdict verdict = rom_check_header(header, revision);
    if (verdict != ROM_GOOD) {
        return verdict;
    }
    if (size != rom_size(header)) {
        return size < rom_size(header) ? ROM_CUT_OFF : ROM_TOO_LONG;
    }

    const uint8_t *bytes = rom;
    if (rom_checksum(bytes + ROM_CODE_OFFSET, header->code_size) != header->code_checksum) {
        return ROM_BAD_CODE;
    }
    if (rom_checksum(bytes + rom_assets_offset(header), header->assets_size) !=
        header->assets_checksum) {
        return ROM_BAD_ASSETS;
    }
    return flash_code_fits(header) ? ROM_GOOD : ROM_BAD_ASSETS;
}

const char *rom_verdict_text(rom_verdict verdict) {
    static const char *const texts[] = {
        [ROM_GOOD] = "is sound",
        [ROM_NOT_A_ROM] = "is not a Tessera ROM",
        [ROM_NEWER_FORMAT] = "has a newer format",
        [ROM_BAD_HEADER] = "has a damaged header",
        [ROM_NEWER_HARDWARE] = "needs newer hardware",
        [ROM_CUT_OFF] = "is cut off",
        [ROM_TOO_LONG] = "has bytes after its end",
        [ROM_BAD_CODE] = "has damaged code",
        [ROM_BAD_ASSETS] = "has damaged assets or flash code",
    };
    return texts[verdict];
}
