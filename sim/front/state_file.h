// A save state as a file. It holds the recording that leads to the state, and a snapshot as a short
// cut there. The recording alone is enough, so a state outlives changes to the emulator and to the
// bundled games that share its flash. A function that returns false has said why.
#ifndef TESSERA_FRONT_STATE_FILE_H
#define TESSERA_FRONT_STATE_FILE_H

#include "common/output.h"
#include "sim/front/history.h"
#include "sim/front/recording.h"

enum { STATE_FILE_VERSION = 1 };

extern const output_kind state_file_kind;

typedef struct {
    uint32_t updates; // in the picture on show
    recording played;
    // The moment before that picture's frame. It is null if the file's is of no use to this
    // emulator and this flash.
    moment *before;
} saved_state;

// The game's one state in the user's data folder. The result goes to g_free().
char *state_file_usual_path(const uint8_t *flash);

// A state belongs to the ROM that the flash starts, whose file has this `checksum`.
bool state_file_write(const char *path, const uint8_t *flash, uint32_t checksum,
                      const saved_state *state);

// Fills a state that is {0}, which must be freed either way.
bool state_file_read(const char *path, const uint8_t *flash, uint32_t checksum, saved_state *state);

void saved_state_free(saved_state *state);

#endif
