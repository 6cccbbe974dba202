#include "ports/kept_saves.h"

#include <string.h>

static const save_memory *saves_of(const emulator *console) {
    return (const save_memory *)console->saves;
}

void kept_saves_begin(kept_saves *kept, const emulator *console) {
    kept->file_before = kept->file.area;
    kept->console_before = *saves_of(console);
}

// It starts afresh each time, so a save that run-ahead takes back leaves no trace, and one that it
// repeats counts once.
bool kept_saves_follow(kept_saves *kept, const emulator *console) {
    if (memcmp(&kept->file_before, &kept->console_before, sizeof(save_memory)) == 0) {
        kept->file.area = *saves_of(console);
        return true;
    }
    kept->file.area = kept->file_before;
    return save_merge(&kept->file.area, &kept->console_before, saves_of(console)) !=
           SAVE_MERGE_FULL;
}
