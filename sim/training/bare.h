// Bare programs: ROMs with only the hardware layer under them, which define engine_main().
// The Makefile compiles PATH.c to $(BUILD)/bare/PATH.bin.
#ifndef TESSERA_BARE_H
#define TESSERA_BARE_H

#include <stddef.h>
#include <stdint.h>

// Returns MACHINE_FLASH_SIZE bytes, for g_free(), that boot such a program. `assets` follow its
// code, and the rest is erased. Exits if the file cannot be read.
uint8_t *bare_flash(const char *path, const void *assets, size_t assets_size);

#endif
