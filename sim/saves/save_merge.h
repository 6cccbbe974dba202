// Joins what two simulators have saved, save by save. This needs nothing of the host.
#ifndef TESSERA_SAVES_SAVE_MERGE_H
#define TESSERA_SAVES_SAVE_MERGE_H

#include "sim/saves/save_memory.h"

typedef enum {
    SAVE_MERGED,
    SAVE_MERGE_REPLACED, // both had changed one record or slot, and ours has replaced theirs
    SAVE_MERGE_FULL,     // the store cannot hold both
} save_merge_result;

// Makes, in `theirs`, the changes that lead from `before` to `after`. Tables of high scores keep
// the best rows of both. It is not for two threads at once.
save_merge_result save_merge(save_memory *theirs, const save_memory *before,
                             const save_memory *after);

#endif
