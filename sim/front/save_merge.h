// Joins what two simulators have saved, record by record.
#ifndef TESSERA_FRONT_SAVE_MERGE_H
#define TESSERA_FRONT_SAVE_MERGE_H

#include "format/save.h"

typedef struct {
    _Alignas(uint32_t) uint8_t bytes[FLASH_SAVES_SIZE];
} save_image;

// The image as flash, for the functions of format/save.h.
save_area save_image_area(save_image *image);

typedef enum {
    SAVE_MERGED,
    SAVE_MERGE_REPLACED, // both had changed one game's record, and ours has replaced theirs
    SAVE_MERGE_FULL,     // the store cannot hold both
} save_merge_result;

// Makes, in `theirs`, the changes that lead from `before` to `after`. Tables of high scores keep
// the best rows of both.
save_merge_result save_merge(save_image *theirs, const save_image *before, const save_image *after);

#endif
