#include "sim/saves/save_memory.h"

#include <string.h>

static void read_bytes(void *context, uint32_t offset, void *to, size_t size) {
    memcpy(to, (const uint8_t *)context + offset, size);
}

static void program_bytes(void *context, uint32_t offset, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)context)[offset + i] &= ((const uint8_t *)from)[i];
    }
}

static void erase_sector(void *context, uint32_t offset) {
    memset((uint8_t *)context + offset, 0xFF, SAVE_SECTOR_SIZE);
}

save_area save_memory_area(save_memory *memory) {
    return (save_area){memory->bytes, read_bytes, program_bytes, erase_sector};
}

void save_file_init(save_file *file) {
    memcpy(file->magic, SAVE_FILE_MAGIC, sizeof file->magic);
    file->version = SAVE_FILE_VERSION;
    memset(&file->area, 0xFF, sizeof file->area);
}

save_file_verdict save_file_check(const void *bytes, size_t size) {
    if (size < offsetof(save_file, area) ||
        memcmp(bytes, SAVE_FILE_MAGIC, sizeof SAVE_FILE_MAGIC) != 0) {
        return SAVE_FILE_FOREIGN;
    }
    uint32_t version;
    memcpy(&version, (const uint8_t *)bytes + offsetof(save_file, version), sizeof version);
    return version > SAVE_FILE_VERSION ? SAVE_FILE_NEWER
           : size != sizeof(save_file) ? SAVE_FILE_WRONG_SIZE
                                       : SAVE_FILE_GOOD;
}
