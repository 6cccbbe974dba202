#include "sim/front/run_saves.h"

#include <string.h>

#include "common/file.h"
#include "common/path.h"
#include "sim/front/steady.h"
#include "sim/saves/save_file.h"

enum { RETRY_SECONDS = 5 };

// A replay never touches the user's own saves unless --save names them.
bool run_saves_open(run_saves *saves, const sim_options *options, const sim_program *program,
                    const uint8_t *recorded) {
    saves->program = program;
    memset(&saves->area, 0xFF, sizeof saves->area);
    if (options->save) {
        saves->path = g_strdup(options->save);
    } else if (recorded) {
        memcpy(&saves->area, recorded, sizeof saves->area);
    } else if (!options->headless && !options->input && !program->no_saves) {
        saves->path = path_user_data("saves");
        g_autofree char *folder = g_path_get_dirname(saves->path);
        if (!folder_make(folder)) {
            return false;
        }
    }
    bool read = !saves->path || save_file_read(saves->path, &saves->area);
    saves->stored = saves->area;
    return read;
}

void run_saves_follow(run_saves *saves, const uint8_t *flash, uint32_t address, uint32_t size) {
    uint32_t offset = address - MACHINE_DIRECTORY - FLASH_SAVES_OFFSET;
    if (offset < FLASH_SAVES_SIZE && size <= FLASH_SAVES_SIZE - offset) {
        memcpy(saves->area.bytes + offset, flash + address, size);
        saves->changed = true;
    }
}

void run_saves_announce(const run_saves *saves, bool saved) {
    if (saves->path && saves->program->saves_used) {
        saves->program->saves_used(saves->program->context, saves->path, saved);
    }
}

bool run_saves_store(run_saves *saves) {
    if (!saves->path || !saves->changed) {
        return true;
    }
    if (steady_seconds() < saves->retry_time) {
        return false;
    }
    if (!save_file_store(saves->path, &saves->stored, &saves->area)) {
        saves->retry_time = steady_seconds() + RETRY_SECONDS;
        return false;
    }
    saves->stored = saves->area;
    saves->changed = false;
    run_saves_announce(saves, true);
    return true;
}

void run_saves_replace(run_saves *saves, const uint8_t *area) {
    memcpy(&saves->area, area, sizeof saves->area);
    saves->stored = saves->area;
}

bool run_saves_close(run_saves *saves) {
    saves->retry_time = 0;
    bool stored = run_saves_store(saves);
    g_clear_pointer(&saves->path, g_free);
    return stored;
}
