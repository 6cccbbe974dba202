// A port's save file, in memory. It follows what the game saves, but it never goes back: when the
// console returns to an earlier state, or another tab has saved too, the two are merged as the
// simulator merges them on disk.
#ifndef TESSERA_PORTS_KEPT_SAVES_H
#define TESSERA_PORTS_KEPT_SAVES_H

#include "sim/emulator/emulator.h"
#include "sim/saves/save_merge.h"

typedef struct {
    save_file file;
    save_memory file_before, console_before; // the two areas, as the changes are counted from
} kept_saves;

// Counts the console's changes from now on, and adds them to the file as it now is.
void kept_saves_begin(kept_saves *kept, const emulator *console);

// Brings the file up to date. False if it has no room for both its own records and the console's.
bool kept_saves_follow(kept_saves *kept, const emulator *console);

#endif
