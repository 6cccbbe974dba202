// Writing the flash's directory, which rom.h lays out. `base` is where it lies, in a copy of the
// flash that is blank from there on.
#ifndef TESSERA_FORMAT_DIRECTORY_H
#define TESSERA_FORMAT_DIRECTORY_H

#include <string.h>

#include "format/rom.h"

// What a ROM takes of the flash.
static inline size_t directory_room_for(size_t rom_size) {
    return (rom_size + ROM_ALIGNMENT - 1) / ROM_ALIGNMENT * ROM_ALIGNMENT;
}

static inline flash_directory *directory_begin(uint8_t *base) {
    flash_directory *directory = (flash_directory *)base;
    *directory = (flash_directory){.magic = FLASH_MAGIC, .version = FLASH_VERSION};
    return directory;
}

// The offset of a ROM, counting from 0.
static inline uint32_t directory_entry(const flash_directory *directory, uint32_t index) {
    return ((const uint32_t *)(directory + 1))[index];
}

static inline const rom_header *directory_rom(const flash_directory *directory, uint32_t offset) {
    return (const rom_header *)((const uint8_t *)directory + offset);
}

// The offset that the next ROM will have.
static inline uint32_t directory_end(const flash_directory *directory) {
    if (directory->rom_count == 0) {
        return FLASH_ROMS_OFFSET;
    }
    uint32_t last = directory_entry(directory, directory->rom_count - 1);
    return last + directory_room_for(rom_size(directory_rom(directory, last)));
}

// Copies a ROM into the flash, which must have room, and lists it. Returns its offset.
static inline uint32_t directory_add(flash_directory *directory, const void *rom, size_t size) {
    uint32_t offset = directory_end(directory);
    memcpy((uint8_t *)directory + offset, rom, size);
    ((uint32_t *)(directory + 1))[directory->rom_count++] = offset;
    return offset;
}

#endif
