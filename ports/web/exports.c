// The player as a WebAssembly module. console.js is the other side of these functions. A file comes
// in through the inbox; a text that goes out is null for success, or says what is wrong.
#include <string.h>

#include "ports/kept_saves.h"
#include "ports/standalone.h"

#define EXPORT __attribute__((visibility("default")))

// The page provides this.
void log_line(const char *line);

static standalone self;
static kept_saves saves;
static _Alignas(uint32_t) uint8_t inbox[ROM_LARGEST];
static uint32_t pixels[MACHINE_WIDTH * MACHINE_HEIGHT];

EXPORT uint8_t *inbox_address(void) {
    return inbox;
}

EXPORT size_t inbox_size(void) {
    return sizeof inbox;
}

// ---- ROMs

EXPORT const char *check_rom(size_t size) {
    rom_verdict verdict = rom_check(inbox, size, EMULATOR_REVISION);
    return verdict == ROM_GOOD ? NULL : rom_verdict_text(verdict);
}

// These three are of a ROM in the inbox that has passed the check.
EXPORT const char *rom_name(void) {
    return ((const rom_header *)inbox)->name;
}

EXPORT bool has_id(void) {
    return rom_has_id((const rom_header *)inbox);
}

EXPORT uint32_t header_checksum(void) {
    return ((const rom_header *)inbox)->checksum;
}

EXPORT void erase(void) {
    standalone_erase(&self);
}

EXPORT const char *add_rom(size_t size) {
    return standalone_add_rom(&self, inbox, size);
}

// ---- Running

// The game starts with the file's saves. Those that the browser has not stored count as its
// changes.
EXPORT void power_on(uint32_t rom, uint32_t seed, bool demo) {
    self.log_line = log_line;
    standalone_power_on(&self, rom, seed, demo, saves.file.area.bytes);
    saves.console_before = saves.file_before;
}

EXPORT void hold(int pad, uint16_t buttons) {
    self.pressed[pad] |= buttons & ~self.held[pad];
    self.held[pad] = buttons;
}

// Returns false if the frame is the last.
EXPORT bool run_frame(uint32_t last_update, bool blind) {
    return standalone_run_frame(&self, last_update, blind)->state == MACHINE_RUNNING;
}

EXPORT uint32_t updates(void) {
    return self.output.frame.updates;
}

EXPORT const char *problem(void) {
    return standalone_problem(&self);
}

EXPORT const uint32_t *paint(void) {
    standalone_paint(&self, true, pixels);
    return pixels;
}

EXPORT const int16_t *samples(void) {
    return self.output.frame.samples[0];
}

// ---- Saves. `saves.file_before` is what the browser has stored, as far as is known, and the
// game's changes are counted from when it last stored them.

EXPORT const save_file *save_file_address(void) {
    return &saves.file;
}

EXPORT size_t save_file_size(void) {
    return sizeof saves.file;
}

EXPORT void blank_saves(void) {
    save_file_init(&saves.file);
    memcpy(self.console.saves, &saves.file.area, sizeof self.console.saves);
    kept_saves_begin(&saves, &self.console);
}

static const char *check_saves(size_t size) {
    static const char *const texts[] = {
        [SAVE_FILE_GOOD] = NULL,
        [SAVE_FILE_FOREIGN] = "is not a Tessera save file",
        [SAVE_FILE_NEWER] = "is from a newer Tessera",
        [SAVE_FILE_WRONG_SIZE] = "is damaged",
    };
    return texts[save_file_check(inbox, size)];
}

// The inbox holds the file that the browser has stored. follow_saves() then takes it in.
EXPORT const char *note_stored_saves(size_t size) {
    const char *refusal = check_saves(size);
    if (!refusal) {
        saves.file_before = ((const save_file *)inbox)->area;
    }
    return refusal;
}

EXPORT bool has_saved(void) {
    return self.saved;
}

// Makes our file the stored one with the game's changes added. False if there is no room.
EXPORT bool follow_saves(void) {
    self.saved = false;
    return kept_saves_follow(&saves, &self.console);
}

// The browser has stored our file.
EXPORT void settle_saves(void) {
    kept_saves_begin(&saves, &self.console);
}

// Adds the records of the file in the inbox to ours. Tables of high scores get the best of both.
// The console must be powered on again before the next follow_saves().
EXPORT const char *import_saves(size_t size) {
    static save_memory own;
    const char *refusal = check_saves(size);
    if (refusal) {
        return refusal;
    }
    own = saves.file.area;
    if (save_merge(&saves.file.area, &own, &((const save_file *)inbox)->area) == SAVE_MERGE_FULL) {
        saves.file.area = own;
        return "does not fit beside the saves that are here";
    }
    return NULL;
}
