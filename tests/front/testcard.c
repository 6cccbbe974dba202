// A program written straight on hal.h, for testing the front end without the engine. It logs its
// boot record and every change of the pads, draws a scene that player 1 steers, and plays a tone.
#include "tests/front/testcard.h"

#include <stdio.h>
#include <string.h>

#include "format/save.h"
#include "hal/hal.h"

enum { MAP = 0xE000, IMAGE = 0x8000 };

static int boots; // 1, if every boot gets fresh variables

#define LOG(...)                                                                                   \
    do {                                                                                           \
        char line[80];                                                                             \
        hal_log(line, snprintf(line, sizeof line, __VA_ARGS__));                                   \
    } while (0)

static void load_scene(void) {
    for (int entry = 0; entry < 512; entry++) {
        hal_video_write(VID_PALETTE(entry), entry * 0x135);
    }
    hal_video_fill(128, 0x11221122, 32);
    hal_video_fill(MAP + 20 * 256, VID_CELL_TILE(1), 64);
    hal_video_fill(IMAGE, 0x33333333, 128);
    hal_video_write(VID_LAYER_MAP(0), MAP);
    hal_video_write(VID_SPRITE_DOWN(5), VID_SPRITE_DOWN_Y(100) | VID_SPRITE_DOWN_LAST_ROW(31) |
                                            VID_SPRITE_DOWN_WORD(IMAGE / 4));
    hal_audio_write(AUD_VOICE_START(0), TESTCARD_TONE);
    hal_audio_write(AUD_VOICE_LOOP(0), TESTCARD_TONE);
    hal_audio_write(AUD_VOICE_END(0), TESTCARD_TONE + TESTCARD_TONE_SIZE);
    hal_audio_write(AUD_VOICE_PITCH(0), 4096);
    hal_audio_write(AUD_VOICE_VOLUME(0), 128);
    hal_audio_write(AUD_VOICE_CONTROL(0), AUD_VOICE_CONTROL_PLAY(1) | AUD_VOICE_CONTROL_REPEAT(1));
}

static void read_saves(void *context, uint32_t offset, void *to, size_t size) {
    hal_flash_read(*(uint32_t *)context + offset, to, size);
}

static void program_saves(void *context, uint32_t offset, const void *from, size_t size) {
    hal_flash_program(*(uint32_t *)context + offset, from, size);
}

static void erase_saves(void *context, uint32_t offset) {
    hal_flash_erase(*(uint32_t *)context + offset);
}

// Adds to a number that is saved under the seed's name, and logs it.
static void count_in_save(uint32_t seed, uint32_t more) {
    uint32_t address = hal_flash_directory() + FLASH_SAVES_OFFSET;
    save_area area = {&address, read_saves, program_saves, erase_saves};
    char owner[SAVE_OWNER_SIZE] = {0};
    snprintf(owner, sizeof owner, "testcard %u", seed);
    uint32_t count = 0;
    save_read(&area, owner, SAVE_RECORD, &count, sizeof count);
    count += more;
    if (more) {
        save_write(&area, owner, SAVE_RECORD, &count, sizeof count);
    }
    LOG("count %u\n", count);
}

// Player 2's Select, with one other button, is a command.
static void obey(uint16_t buttons, uint32_t rom, uint32_t seed) {
    switch (buttons ^ HAL_BUTTON_SELECT) {
    case HAL_BUTTON_R:
        count_in_save(seed, 1);
        break;
    case HAL_BUTTON_A:
        hal_halt(SYS_PHASE_NOW_ENDED);
    case HAL_BUTTON_B:
        LOG("crash: asked to\n");
        hal_halt(SYS_PHASE_NOW_CRASHED);
    case HAL_BUTTON_X:
        __builtin_trap();
    case HAL_BUTTON_Y:
        for (volatile bool forever = true; forever;) {
        }
        break;
    case HAL_BUTTON_L:
        if (rom != TESTCARD_SECOND_ROM) {
            hal_boot(TESTCARD_SECOND_ROM);
        }
        break;
    default:
        break;
    }
}

void engine_main(uint32_t rom, uint32_t refused) {
    (void)refused;
    flash_directory directory;
    hal_flash_read(hal_flash_directory(), &directory, sizeof directory);
    LOG("boot %d of rom %x, seed %u, demo %u\n", ++boots, rom, directory.boot.seed,
        directory.boot.demo);
    count_in_save(directory.boot.seed, 0);
    load_scene();
    hal_pad before[2] = {0};
    uint32_t x = 100 + directory.boot.seed % 16;
    for (uint32_t update = 1;; update++) {
        hal_phase(SYS_PHASE_NOW_UPDATE);
        hal_pad pads[2];
        hal_pads_read(pads);
        if (pads[0].buttons != before[0].buttons || pads[1].buttons != before[1].buttons) {
            LOG("pads %03x %03x in update %u\n", pads[0].buttons, pads[1].buttons, update);
        }
        memcpy(before, pads, sizeof pads);
        obey(pads[1].buttons, rom, directory.boot.seed);
        x += !!(pads[0].buttons & HAL_BUTTON_RIGHT) - !!(pads[0].buttons & HAL_BUTTON_LEFT);

        hal_phase(SYS_PHASE_NOW_WAIT);
        hal_wait_vblank();
        hal_phase(SYS_PHASE_NOW_COMMIT);
        hal_video_write(VID_ENABLE,
                        VID_ENABLE_PICTURE(1) | VID_ENABLE_LAYER0(1) | VID_ENABLE_SPRITES(1));
        hal_video_write(VID_SPRITE_ACROSS(5), VID_SPRITE_ACROSS_X(x) | VID_SPRITE_ACROSS_DEPTH(3) |
                                                  VID_SPRITE_ACROSS_LAST_COLUMN(31));
    }
}
