// Seeded random traffic on the whole bus, at all times and with any values. All that it reads goes
// into its random numbers, so one wrong bit or one clock of difference changes all that follows.
#include "hal/console/system.h"
#include "hal/hal.h"
#include "sim/training/dice.h"

static dice luck = {8};

static uint32_t any(void) {
    return dice_word(&luck);
}

static uint32_t below(int32_t count) {
    return (uint32_t)dice_range(&luck, 0, count - 1);
}

static void define_everything(void) {
    for (uint32_t offset = 0; offset < VID_ENABLE; offset += 4) {
        hal_video_write(offset, any());
    }
    for (uint32_t offset = 0; offset < VID_SPRITE_ACROSS(256) - VID_SPRITE_ACROSS(0); offset += 4) {
        hal_video_write(VID_SPRITE_ACROSS(0) + offset, any());
    }
    for (uint32_t offset = 0; offset < MAP_AUDIO_SIZE; offset += 4) {
        hal_audio_write(offset, 0);
    }
}

// Mostly a voice that has something to play, so that the mix is seldom silent.
static void disturb_voice(uint32_t rom) {
    const uint32_t voice = below(8);
    hal_audio_write(AUD_VOICE_START(voice), rom + below(1000));
    hal_audio_write(AUD_VOICE_END(voice), rom + below(3000));
    hal_audio_write(AUD_VOICE_LOOP(voice), rom + below(1000));
    hal_audio_write(AUD_VOICE_PITCH(voice), any());
    hal_audio_write(AUD_VOICE_VOLUME(voice), any());
    if (below(8) == 0) {
        hal_audio_write(AUD_VOICE_CONTROL(voice), any() | (below(4) != 0));
    }
}

static void act(uint32_t rom) {
    uint32_t words[3];
    switch (below(16)) {
    case 0:
        hal_video_write(VID_ENABLE + 4 * below(32), any());
        break;
    case 1:
        hal_video_write(VID_ENABLE, any() | 1U << below(4) | VID_ENABLE_PICTURE(1));
        break;
    case 2:
        hal_video_write(VID_PALETTE(below(512)), any());
        break;
    case 3:
        hal_video_write(VID_SPRITE_ACROSS(0) + 4 * below(512), any());
        break;
    case 4:
        hal_video_write(4 * below(MAP_VIDEO_SIZE / 4), any());
        break;
    case 5:
        hal_video_fill(4 * below(16000), any(), below(40));
        break;
    case 6:
        luck.state ^= hal_video_read(4 * below(16384));
        break;
    case 7:
        luck.state ^= hal_video_read(VID_STATUS) & VID_STATUS_OVERFLOW_MASK;
        break;
    case 8:
        disturb_voice(rom);
        break;
    case 9:
        hal_flash_read(rom + 4 * below(200), words, sizeof words);
        luck.state ^= words[0] + words[2];
        break;
    case 10:
        hal_log((const char *)&luck.state, below(8) == 0);
        break;
    default:
        for (uint32_t lines = below(4); lines > 0; lines--) {
            system_read(SYS_WAIT_LINE);
        }
    }
}

void engine_main(uint32_t rom, uint32_t refused) {
    (void)refused;
    define_everything();
    hal_wait_vblank();
    hal_wait_vblank(); // the sprite lines are clean by now
    for (;;) {
        hal_phase(SYS_PHASE_NOW_UPDATE);
        hal_pad pads[2];
        hal_pads_read(pads);
        luck.state += pads[0].buttons + 3U * pads[1].buttons;
        for (uint32_t count = below(4) == 0 ? 0 : below(500); count > 0; count--) {
            act(rom);
        }
        hal_phase(SYS_PHASE_NOW_WAIT);
        hal_wait_vblank();
        hal_phase(SYS_PHASE_NOW_COMMIT);
        for (uint32_t count = below(40); count > 0; count--) {
            act(rom);
        }
    }
}
