// What an ECP5 bitstream says about the next one. A bootloader is a bitstream at the start of the
// flash that makes the FPGA load another, from an address that is among its own settings.
#ifndef TESSERA_FLASHER_ECP5_H
#define TESSERA_FLASHER_ECP5_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ECP5_HEADER_SIZE = 4096 }; // more than any bitstream has before its frames

// The offset of the word that starts the configuration, after any comments; `size` if it has none.
size_t ecp5_preamble(const void *bytes, size_t size);

// Whether the bitstream has a next address at all. Its header tells. Many that are no bootloaders
// have one, which is 0.
bool ecp5_is_multiboot(const void *bytes, size_t size);

// Finds that address, for which it needs the whole bitstream. False if that is cut off, or is not
// for a 45F or an 85F.
bool ecp5_next_address(const void *bytes, size_t size, uint32_t *address);

#endif
