// A recording is what the players pressed in a run, with all else that its pictures depend on. As
// text, it is lines of `UPDATE PLAYER BUTTONS`, and `#:` lines for the rest. docs/simulator.md
// describes the format.
#ifndef TESSERA_FRONT_RECORDING_H
#define TESSERA_FRONT_RECORDING_H

#include <glib.h>
#include <stdint.h>

#include "common/output.h"

enum { RECORDING_VERSION = 1, RECORDING_SIZE_LIMIT = 32 << 20 };

extern const output_kind recording_kind;

typedef struct {
    uint32_t update;
    uint16_t buttons;
} recording_change;

// It starts as {0}.
typedef struct {
    GArray *changes[2]; // of recording_change, for each player in order of update; null for none
    bool has_seed, demo;
    uint32_t seed;
    uint32_t frames; // its length in updates; 0 if it does not say
    uint8_t *saves;  // the save area as the run began, FLASH_SAVES_SIZE bytes; null if not given
} recording;

// These fill an empty recording. On failure they print why; it must be freed either way.
bool recording_load(recording *into, const char *path);
bool recording_parse(recording *into, const char *path, const char *text, size_t size);

// The first `frames` updates, as text.
GString *recording_format(const recording *from, uint32_t frames);

// Players count from 0 here. A player's updates must be noted in order.
uint16_t recording_buttons(const recording *from, uint32_t update, int player);
void recording_note(recording *into, uint32_t update, int player, uint16_t buttons);

// Forgets what was noted for the updates after this one.
void recording_cut(recording *of, uint32_t update);

void recording_free(recording *of);

#endif
