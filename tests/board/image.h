// A flash that holds the probe, and a place for its answers.
#ifndef TESSERA_TESTS_BOARD_IMAGE_H
#define TESSERA_TESTS_BOARD_IMAGE_H

#include <stddef.h>

#include "format/rom.h"
#include "sim/machine.h"
#include "tests/board/probe.h"

typedef struct {
    _Alignas(4) uint8_t flash[MACHINE_FLASH_SIZE];
    uint32_t directory;
    char log[1024]; // ends with a zero byte
    size_t log_size;
} probe_image;

// Sets up the one image afresh, to boot PROBE_GAME.
probe_image *image_make(uint32_t directory, probe_orders orders);

// What lies at an offset from the directory.
void *image_at(probe_image *image, uint32_t offset);

// Makes a header's checksum right again.
void image_seal(rom_header *header);

// Puts `count` products in the data: the awkward operands first, then seeded ones.
void image_put_products(probe_image *image, uint32_t count);

// The UART's callback, and the nth word that it has taken.
void image_log(void *image, char byte);
uint32_t image_answer(const probe_image *image, size_t nth);

uint32_t image_random(uint32_t *state);

#endif
