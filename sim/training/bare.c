#include "sim/training/bare.h"

#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/file.h"
#include "hal/registers.h"
#include "sim/machine.h"
#include "tools/bundle.h"
#include "tools/rom_file.h"

enum { STACK_SIZE = 4096 }; // console.ld's default; the code comes after it

uint8_t *bare_flash(const char *path, const void *assets, size_t assets_size) {
    g_autoptr(GString) code = file_read(path, MAP_RAM_SIZE);
    image_rom rom = {0};
    if (!code) {
        exit(EXIT_REFUSED);
    }
    const rom_parts parts = {.name = "bare",
                             .title = "Bare",
                             .code_address = MAP_RAM + STACK_SIZE,
                             .code = (const uint8_t *)code->str,
                             .code_size = code->len,
                             .assets = assets,
                             .assets_size = assets_size,
                             .card = ROM_NO_CARD};
    if (!rom_pack(&parts, path, &rom.bytes)) {
        exit(EXIT_REFUSED);
    }
    flash_image image = {&rom, 1};
    image_size(&image);
    uint8_t *flash = memset(alloc_zeroed(MACHINE_FLASH_SIZE, 1), 0xFF, MACHINE_FLASH_SIZE);
    image_write(&image, &(boot_record){.rom = rom.offset}, flash + MACHINE_DIRECTORY);
    buffer_free(&rom.bytes);
    return flash;
}
