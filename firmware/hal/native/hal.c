// hal.h on the host. The game's work takes no console time, so nothing is ever late. What would
// fault on the console stops the game here too.
#include "hal/hal.h"

#include <stdio.h>
#include <string.h>

#include "sim/native/console.h"

enum { VIDEO_BYTES = 0x20000 };

static void check_access(const char *what, uint32_t address, size_t size, size_t limit) {
    if ((address | size) % 4 == 0 && address <= limit && size <= limit - address) {
        return;
    }
    char report[128];
    snprintf(report, sizeof report,
             "crash: %zu bytes of %s at 0x%X are misaligned or past its end\n", size, what,
             address);
    hal_log(report, strlen(report));
    hal_halt(SYS_PHASE_NOW_CRASHED);
}

void hal_video_write(uint32_t offset, uint32_t value) {
    check_access("video", offset, 4, VIDEO_BYTES);
    model_video_write(&native->video, offset, value);
    native_note_write(offset, value);
}

uint32_t hal_video_read(uint32_t offset) {
    check_access("video", offset, 4, VIDEO_BYTES);
    return model_video_read(&native->video, offset);
}

void hal_audio_write(uint32_t offset, uint32_t value) {
    check_access("sound", offset, 4, MAP_AUDIO_SIZE);
    model_audio_write(&native->audio, offset, value);
}

void hal_video_copy(uint32_t offset, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hal_video_write(offset + 4 * i, words[i]);
    }
}

void hal_video_fill(uint32_t offset, uint32_t word, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hal_video_write(offset + 4 * i, word);
    }
}

void hal_video_move(uint32_t to, uint32_t from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hal_video_write(to + 4 * i, hal_video_read(from + 4 * i));
    }
}

// The beam moves only here and in hal_wait_vblank(). An update begins after the picture of the one
// before, so that what it loads does not show a frame early.
void hal_phase(uint32_t phase) {
    if (phase == SYS_PHASE_NOW_COMMIT) {
        native->frame.updates++;
    } else if (phase == SYS_PHASE_NOW_UPDATE && native->in_vblank) {
        native_end_frame();
    }
}

void hal_wait_vblank(void) {
    if (native->in_vblank) {
        native_end_frame();
    }
    native->in_vblank = true;
}

void hal_pads_read(hal_pad pads[2]) {
    uint32_t update = native->frame.updates + 1;
    for (int player = 0; player < 2; player++) {
        if (native->buttons_update != update) {
            native->buttons[player] = machine_ask_buttons(&native->desc, update, player);
        }
        pads[player] = (hal_pad){.buttons = native->buttons[player], .kind = HAL_PAD_SNES};
    }
    native->buttons_update = update;
}

uint32_t hal_flash_directory(void) {
    return MACHINE_DIRECTORY;
}

static uint8_t *flash_at(uint32_t address, size_t size) {
    check_access("flash", address, size, MACHINE_FLASH_SIZE);
    return native->desc.flash + address;
}

static void check_buffer(const void *buffer) {
    check_access("a buffer", (uintptr_t)buffer % 4, 0, 0);
}

static void flash_changed(uint32_t address, size_t size) {
    if (native->desc.flash_changed) {
        native->desc.flash_changed(native->desc.context, address, size);
    }
}

void hal_flash_read(uint32_t address, void *to, size_t size) {
    check_buffer(to);
    memcpy(to, flash_at(address, size), size);
}

void hal_flash_to_video(uint32_t address, uint32_t offset, size_t size) {
    hal_video_copy(offset, (const uint32_t *)flash_at(address, size), size / 4);
}

void hal_flash_program(uint32_t address, const void *from, size_t size) {
    check_buffer(from);
    uint8_t *flash = flash_at(address, size);
    for (size_t i = 0; i < size; i++) {
        flash[i] &= ((const uint8_t *)from)[i];
    }
    flash_changed(address, size);
}

void hal_flash_erase(uint32_t sector_address) {
    sector_address -= sector_address % HAL_FLASH_SECTOR;
    memset(flash_at(sector_address, HAL_FLASH_SECTOR), 0xFF, HAL_FLASH_SECTOR);
    flash_changed(sector_address, HAL_FLASH_SECTOR);
}

void hal_log(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        machine_pass_log(&native->desc, text[i]);
    }
}

void hal_boot(uint32_t rom) {
    native_boot(rom);
}

void hal_halt(uint32_t phase) {
    native_stop(phase == SYS_PHASE_NOW_ENDED ? MACHINE_ENDED : MACHINE_CRASHED);
}
