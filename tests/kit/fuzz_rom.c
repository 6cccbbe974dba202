// ROM files. Each input is tried as it is, and again with its checksums put right, which a fuzzer
// would never manage by itself.
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "tools/rom_file.h"

// A ROM that is accepted must pack again into one of the same size and contents.
static void try_rom(const uint8_t *bytes, size_t size) {
    if (rom_check(bytes, size, ROM_REVISION) != ROM_GOOD)
        return;
    const rom_header *header = (const rom_header *)bytes;
    rom_parts parts = {header->name,
                       header->title,
                       header->code_address,
                       bytes + ROM_CODE_OFFSET,
                       bytes + rom_assets_offset(header),
                       header->code_size,
                       header->assets_size,
                       header->card};
    buffer again = {0};
    if (!rom_pack(&parts, "fuzz", &again) || again.size != size ||
        rom_check(again.data, size, ROM_REVISION) != ROM_GOOD ||
        memcmp(again.data + ROM_CODE_OFFSET, parts.code, size - ROM_CODE_OFFSET) != 0)
        abort();
    buffer_free(&again);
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
    uint8_t *bytes = memcpy(alloc_zeroed(size, 1), data, size);
    try_rom(bytes, size);
    if (size >= sizeof(rom_header)) {
        sign(bytes, size);
        try_rom(bytes, size);
    }
    free(bytes);
    return 0;
}
