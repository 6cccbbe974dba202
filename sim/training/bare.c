#include "sim/training/bare.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/rom_file.h"
#include "format/directory.h"
#include "hal/registers.h"
#include "sim/machine.h"

enum { STACK_SIZE = 4096 }; // console.ld's default; the code comes after it

uint8_t *bare_flash(const char *path, const void *assets, size_t assets_size) {
    g_autoptr(GString) code = file_read(path, MAP_RAM_SIZE);
    if (!code) {
        exit(EXIT_REFUSED);
    }
    const rom_parts parts = {.name = "bare",
                             .title = "Bare",
                             .code_address = MAP_RAM + STACK_SIZE,
                             .code = code->str,
                             .code_size = code->len,
                             .assets = assets,
                             .assets_size = assets_size,
                             .card = ROM_NO_CARD};
    g_autoptr(GString) rom = rom_pack(&parts, path);
    if (!rom) {
        exit(EXIT_REFUSED);
    }
    uint8_t *flash = memset(g_malloc(MACHINE_FLASH_SIZE), 0xFF, MACHINE_FLASH_SIZE);
    flash_directory *directory = directory_begin(flash + MACHINE_DIRECTORY);
    directory->boot.rom = directory_add(directory, rom->str, rom->len);
    return flash;
}
