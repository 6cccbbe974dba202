// ROM files. Each input is tried as it is, and again with its checksums put right, which a fuzzer
// would never manage by itself.
#include <stdlib.h>
#include <string.h>

#include "common/rom_file.h"

// A ROM that is accepted must pack again into one with the same code, assets and flash code.
static void try_rom(uint8_t *bytes, size_t size) {
    if (rom_check(bytes, size, ROM_REVISION) != ROM_GOOD) {
        return;
    }
    const rom_header *header = (const rom_header *)bytes;
    const uint8_t *assets = bytes + rom_assets_offset(header);
    const uint8_t *flash_code =
        (const uint8_t *)rom_flash_code_of(&(GString){.str = (char *)bytes});
    rom_parts parts = {.name = header->name,
                       .title = header->title,
                       .code_address = header->code_address,
                       .code = bytes + ROM_CODE_OFFSET,
                       .code_size = header->code_size,
                       .assets = assets,
                       .assets_size = header->version == 1 ? header->assets_size
                                                           : (size_t)(flash_code - assets),
                       .card = header->card,
                       .flash_code = flash_code,
                       .flash_code_size = rom_flash_code_size(header)};
    g_autoptr(GString) again = rom_pack(&parts, "fuzz");
    if (!again || again->len != size + (header->version == 1 ? 4 : 0) ||
        rom_check(again->str, again->len, ROM_REVISION) != ROM_GOOD ||
        memcmp(again->str + ROM_CODE_OFFSET, parts.code, size - ROM_CODE_OFFSET) != 0) {
        abort();
    }
}

static void sign(uint8_t *bytes, size_t size) {
    rom_header *header = (rom_header *)bytes;
    size_t body = size - sizeof *header;
    if (header->code_size <= body && header->code_size % 4 == 0) {
        header->code_checksum = rom_checksum(bytes + ROM_CODE_OFFSET, header->code_size);
        header->assets_checksum =
            rom_checksum(bytes + rom_assets_offset(header), body - header->code_size);
    }
    header->checksum = rom_checksum(header, offsetof(rom_header, checksum));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree uint8_t *bytes = g_memdup2(data, size);
    try_rom(bytes, size);
    if (size >= sizeof(rom_header)) {
        sign(bytes, size);
        try_rom(bytes, size);
    }
    return 0;
}
