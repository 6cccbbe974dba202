// A run as text: lines of `UPDATE PLAYER BUTTONS`, and `#:` lines for all else that its pictures
// depend on. docs/simulator.md describes the format.
#ifndef TESSERA_FRONT_RECORDING_H
#define TESSERA_FRONT_RECORDING_H

#include "common/buffer.h"
#include "common/output.h"

enum { RECORDING_VERSION = 1, RECORDING_SIZE_LIMIT = 32 << 20 };

extern const output_kind recording_kind;

typedef struct {
    uint32_t update;
    uint16_t buttons;
} recording_change;

typedef struct {
    recording_change *changes; // in order of update
    size_t count;
} recording_track;

// It starts as {0}.
typedef struct {
    recording_track players[2];
    bool has_seed, demo;
    uint32_t seed;
    uint32_t frames; // its length in updates; 0 if it does not say
    uint8_t *saves;  // the save area as the run began, FLASH_SAVES_SIZE bytes; null if not given
} recording;

// These fill an empty recording. On failure they print why; it must be freed either way.
bool recording_load(recording *into, const char *path);
bool recording_parse(recording *into, const char *path, const char *text, size_t size);

// The first `frames` updates, as text.
void recording_format(const recording *from, uint32_t frames, buffer *text);

// Players count from 0 here. A player's updates must be noted in order.
uint16_t recording_buttons(const recording *from, uint32_t update, int player);
void recording_note(recording *into, uint32_t update, int player, uint16_t buttons);

// Forgets what was noted for the updates after this one.
void recording_cut(recording *play, uint32_t update);

void recording_free(recording *of);

#endif
