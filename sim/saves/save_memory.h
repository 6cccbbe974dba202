// The flash's save area in memory, and the layout of the file that keeps it. This needs nothing of
// the host, so a web page or a libretro core can hold the same file.
#ifndef TESSERA_SAVES_SAVE_MEMORY_H
#define TESSERA_SAVES_SAVE_MEMORY_H

#include "format/save_log.h"

enum { SAVE_FILE_VERSION = 1 };

#define SAVE_FILE_MAGIC "TesseraSave"

typedef struct {
    _Alignas(uint32_t) uint8_t bytes[FLASH_SAVES_SIZE];
} save_memory;

// The memory as flash, for the functions of format/save*.h.
save_area save_memory_area(save_memory *memory);

// There is no checksum: each record in the area has its own, so damage costs that record alone.
typedef struct {
    char magic[sizeof SAVE_FILE_MAGIC];
    uint32_t version;
    save_memory area;
} save_file;

// Makes it a file with nothing saved.
void save_file_init(save_file *file);

typedef enum {
    SAVE_FILE_GOOD, // the bytes are a save_file
    SAVE_FILE_FOREIGN,
    SAVE_FILE_NEWER,
    SAVE_FILE_WRONG_SIZE,
} save_file_verdict;

save_file_verdict save_file_check(const void *bytes, size_t size);

#endif
