#include "tests/board/probe_flash.h"

#include <string.h>

#include <glib.h>

#include "sim/training/dice.h"
#include "tests/board/expect.h"

enum { CODE_ADDRESS = 0x11000 };

static const uint8_t CODE[] = {
#include "probe_code.h"
};

void *probe_flash_at(probe_flash *flash, uint32_t offset) {
    return flash->bytes + flash->directory + offset;
}

void probe_flash_seal(rom_header *header) {
    header->checksum = rom_checksum(header, offsetof(rom_header, checksum));
}

static void put_rom(rom_header *header) {
    memcpy(header + 1, CODE, sizeof CODE);
    *header = (rom_header){
        .magic = ROM_MAGIC,
        .version = ROM_VERSION,
        .revision = ROM_REVISION,
        .code_address = CODE_ADDRESS,
        .code_size = sizeof CODE,
        .code_checksum = rom_checksum(header + 1, sizeof CODE),
        .card = ROM_NO_CARD,
    };
    probe_flash_seal(header);
}

probe_flash *probe_flash_make(uint32_t directory, probe_orders orders) {
    static probe_flash flash;
    memset(flash.bytes, 0xFF, sizeof flash.bytes);
    memset(flash.log, 0, sizeof flash.log);
    flash.log_size = 0;
    flash.directory = directory;

    *(flash_directory *)probe_flash_at(&flash, 0) = (flash_directory){
        .magic = FLASH_MAGIC, .version = FLASH_VERSION, .boot.rom = PROBE_GAME, .rom_count = 1};
    *(uint32_t *)probe_flash_at(&flash, FLASH_ENTRIES_OFFSET) = PROBE_LAUNCHER;
    put_rom(probe_flash_at(&flash, PROBE_LAUNCHER));
    put_rom(probe_flash_at(&flash, PROBE_GAME));
    *(probe_orders *)probe_flash_at(&flash, PROBE_ORDERS) = orders;
    return &flash;
}

void probe_flash_put_products(probe_flash *flash, uint32_t count) {
    static const uint32_t EDGES[] = {0,          1,          0xFFFF,     0x10000,
                                     0x7FFFFFFF, 0x80000000, 0xFFFF0000, 0xFFFFFFFF};
    const uint32_t edges = G_N_ELEMENTS(EDGES);
    probe_product *products = probe_flash_at(flash, PROBE_DATA);
    dice luck = {1};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t a = i < edges * edges ? EDGES[i / edges] : dice_word(&luck);
        uint32_t b = i < edges * edges ? EDGES[i % edges] : dice_word(&luck);
        products[i] = (probe_product){
            .a = a,
            .b = b,
            .mul = a * b,
            .mulh = (uint32_t)(((int64_t)(int32_t)a * (int32_t)b) >> 32),
            .mulhsu = (uint32_t)(((int64_t)(int32_t)a * (int64_t)b) >> 32),
            .mulhu = (uint32_t)((uint64_t)a * b >> 32),
        };
    }
}

void probe_flash_log(void *flash, char byte) {
    probe_flash *self = flash;
    if (self->log_size < sizeof self->log - 1) {
        self->log[self->log_size++] = byte;
    }
}

uint32_t probe_flash_answer(const probe_flash *flash, size_t nth) {
    uint32_t word;
    assert_true(flash->log_size >= (nth + 1) * sizeof word);
    memcpy(&word, flash->log + nth * sizeof word, sizeof word);
    return word;
}
