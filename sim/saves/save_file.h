// The flash's save area, kept in a file. The file is only ever replaced whole, under a lock, and
// what another simulator has put there meanwhile is merged in. A function that returns false has
// said why.
#ifndef TESSERA_SAVES_SAVE_FILE_H
#define TESSERA_SAVES_SAVE_FILE_H

#include "sim/saves/save_merge.h"

// A missing or empty file gives a blank area.
bool save_file_read(const char *path, save_memory *area);

// Stores what has changed between `before`, which was last read or stored, and `after`.
bool save_file_store(const char *path, const save_memory *before, const save_memory *after);

#endif
