#include "ports/standalone.h"

#include <string.h>

#include "format/directory.h"

static flash_directory *directory_of(standalone *self) {
    return (flash_directory *)(self->flash + MACHINE_DIRECTORY);
}

void standalone_erase(standalone *self) {
    memset(self->flash, 0xFF, sizeof self->flash);
    directory_begin(self->flash + MACHINE_DIRECTORY);
}

// The ROM is checked where it will lie, as the caller's copy may not be aligned.
const char *standalone_add_rom(standalone *self, const void *rom, size_t size) {
    flash_directory *directory = directory_of(self);
    if (size > MACHINE_FLASH_SIZE - MACHINE_DIRECTORY - directory_end(directory) ||
        directory->rom_count == FLASH_MAX_ROMS) {
        return "does not fit in the flash";
    }
    uint8_t *place = (uint8_t *)directory + directory_add(directory, rom, size);
    rom_verdict verdict = rom_check(place, size, EMULATOR_REVISION);
    if (verdict != ROM_GOOD) {
        memset(place, 0xFF, size);
        directory->rom_count--;
        return rom_verdict_text(verdict);
    }
    return NULL;
}

void standalone_power_on(standalone *self, uint32_t rom, uint32_t seed, bool demo,
                         const uint8_t *saves) {
    flash_directory *directory = directory_of(self);
    directory->boot =
        (boot_record){.rom = directory_entry(directory, rom), .seed = seed, .demo = demo};
    emulator_power_on(&self->console, saves);
    memset(&self->output, 0, sizeof self->output);
    self->pressed[0] = self->pressed[1] = 0;
    self->saved = false;
    self->line_length = 0;
    self->last_line[0] = '\0';
}

static uint16_t on_buttons(void *context, uint32_t update, int pad) {
    (void)update;
    standalone *self = context;
    uint16_t buttons = self->held[pad] | self->pressed[pad];
    self->pressed[pad] = 0;
    return buttons;
}

static void on_log(void *context, char byte) {
    standalone *self = context;
    if (byte == '\n') {
        memcpy(self->last_line, self->line, self->line_length);
        self->last_line[self->line_length] = '\0';
        self->line_length = 0;
        if (self->log_line) {
            self->log_line(self->last_line);
        }
    } else if ((uint8_t)byte >= ' ' && self->line_length < STANDALONE_LINE_SIZE - 1) {
        self->line[self->line_length++] = byte;
    }
}

static void on_saved(void *context, uint32_t offset, uint32_t size) {
    (void)offset;
    (void)size;
    ((standalone *)context)->saved = true;
}

const machine_frame *standalone_run_frame(standalone *self, uint32_t last_update, bool blind) {
    emulator_host host = {.flash = self->flash,
                          .last_update = last_update,
                          .blind = blind,
                          .context = self,
                          .buttons = on_buttons,
                          .log = on_log,
                          .saved = on_saved};
    emulator_run_frame(&self->console, &host, &self->output);
    machine_frame *frame = &self->output.frame;
    if (standalone_problem(self)) {
        memset(frame->samples, 0, sizeof frame->samples);
    }
    return frame;
}

const char *standalone_problem(const standalone *self) {
    switch (self->output.frame.state) {
    case MACHINE_CRASHED:
        return self->last_line;
    case MACHINE_HUNG:
        return "an update never ends";
    case MACHINE_BROKEN:
        return self->output.frame.fault;
    default:
        return NULL;
    }
}

void standalone_paint(const standalone *self, bool red_first, uint32_t *restrict pixels) {
    int red_shift = red_first ? 0 : 16;
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            uint32_t color = self->output.frame.pixels[y][x];
            uint32_t low_nibbles =
                color >> 8 << red_shift | (color & 0xF0) << 4 | (color & 0xF) << (16 - red_shift);
            *pixels++ = 0xFF000000 | low_nibbles << 4 | low_nibbles;
        }
    }
}
