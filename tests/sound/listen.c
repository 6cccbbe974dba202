#include "tests/sound/listen.h"

#include <glib.h>

#include "hal/registers.h"
#include "sim/model/audio.h"

static void start_score(model_audio *mixer, const asset_sound *sound) {
    model_audio_write(mixer, AUD_MUSIC, AUD_MUSIC_GAIN(sound_track_gain(sound->track)));
    model_audio_write(mixer, AUD_SCORE_START, sound->start);
    model_audio_write(mixer, AUD_SCORE_END, sound->end);
    model_audio_write(mixer, AUD_SCORE_LOOP, sound->loop);
    model_audio_write(mixer, AUD_SCORE_CONTROL,
                      AUD_SCORE_CONTROL_PLAY(1) | AUD_SCORE_CONTROL_REPEAT(sound->repeats));
}

static void start_side(model_audio *mixer, const asset_sound *sound, uint32_t side) {
    model_audio_write(mixer, AUD_VOICE_START(side), sound->start + side * sound->right);
    model_audio_write(mixer, AUD_VOICE_END(side), sound->end + side * sound->right);
    model_audio_write(mixer, AUD_VOICE_LOOP(side), sound->loop + side * sound->right);
    model_audio_write(mixer, AUD_VOICE_PITCH(side), sound->pitch);
    model_audio_write(mixer, AUD_VOICE_VOLUME(side),
                      side ? AUD_VOICE_VOLUME_RIGHT(128) : AUD_VOICE_VOLUME_LEFT(128));
    model_audio_write(mixer, AUD_VOICE_CONTROL(side),
                      AUD_VOICE_CONTROL_PLAY(1) | AUD_VOICE_CONTROL_REPEAT(sound->repeats) |
                          AUD_VOICE_CONTROL_WIDE(sound->form == SOUND_16_BITS) |
                          AUD_VOICE_CONTROL_BLOCKS(sound->form == SOUND_BLOCKS) |
                          AUD_VOICE_CONTROL_SMOOTH(sound->pitch != SOUND_PITCH_ONE));
}

const float *listen_to(const asset_sound *sound, size_t size, size_t instants) {
    static float *heard;
    heard = g_renew(float, heard, 2 * instants);
    model_audio mixer = {0};
    if (sound->form == SOUND_SCORE) {
        start_score(&mixer, sound);
    } else {
        start_side(&mixer, sound, 0);
        start_side(&mixer, sound, 1);
    }
    for (size_t i = 0; i < instants; i++) {
        int16_t sample[2];
        model_audio_sample(&mixer, (const uint8_t *)sound, size, true, sample);
        heard[2 * i] = (float)sample[0] / 32768;
        heard[2 * i + 1] = (float)sample[1] / 32768;
    }
    return heard;
}
