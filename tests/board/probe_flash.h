// A flash that holds the probe, and a place for its answers.
#ifndef TESSERA_TESTS_BOARD_PROBE_FLASH_H
#define TESSERA_TESTS_BOARD_PROBE_FLASH_H

#include <stddef.h>

#include "format/rom.h"
#include "sim/machine.h"
#include "tests/board/probe.h"

typedef struct {
    _Alignas(4) uint8_t bytes[MACHINE_FLASH_SIZE];
    uint32_t directory;
    char log[1024]; // ends with a zero byte
    size_t log_size;
} probe_flash;

// Sets up the one flash afresh, to boot PROBE_GAME.
probe_flash *probe_flash_make(uint32_t directory, probe_orders orders);

// What lies at an offset from the directory.
void *probe_flash_at(probe_flash *flash, uint32_t offset);

// Makes a header's checksum right again.
void probe_flash_seal(rom_header *header);

// Puts `count` products in the data: the awkward operands first, then seeded ones.
void probe_flash_put_products(probe_flash *flash, uint32_t count);

// The UART's callback, and the nth word that it has taken.
void probe_flash_log(void *flash, char byte);
uint32_t probe_flash_answer(const probe_flash *flash, size_t nth);

#endif
