#include "sim/model/audio.h"

#include "hal/registers.h"

enum {
    VOICE_BYTES = AUD_VOICE_START(1) - AUD_VOICE_START(0),
    ADDRESS_MASK = (1 << 24) - 1,
    ONE_SAMPLE = 4096,
    FULL_VOLUME = 128,
};

void model_audio_write(model_audio *audio, uint32_t offset, uint32_t value) {
    model_voice *voice = &audio->voices[offset / VOICE_BYTES % MODEL_VOICES];
    switch (offset % VOICE_BYTES) {
    case AUD_VOICE_START(0):
        voice->start = value & AUD_VOICE_START_HALFWORD_MASK;
        break;
    case AUD_VOICE_END(0):
        voice->end = value & AUD_VOICE_END_HALFWORD_MASK;
        break;
    case AUD_VOICE_LOOP(0):
        voice->loop = value & AUD_VOICE_LOOP_HALFWORD_MASK;
        break;
    case AUD_VOICE_PITCH(0):
        voice->pitch = value;
        break;
    case AUD_VOICE_VOLUME(0):
        voice->volume = value;
        break;
    case AUD_VOICE_CONTROL(0):
        voice->control = value;
        voice->state = AUD_VOICE_CONTROL_PLAY_OF(value) ? MODEL_VOICE_WAITING : MODEL_VOICE_STOPPED;
        voice->address = voice->start;
        voice->fraction = 0;
        break;
    default:
        break;
    }
}

static int current_sample(const model_voice *voice, const uint8_t *flash) {
    const uint8_t *bytes = &flash[voice->address];
    int bits = AUD_VOICE_CONTROL_WIDE_OF(voice->control) ? bytes[0] | bytes[1] << 8 : bytes[0] << 8;
    return bits - (bits >= 0x8000 ? 0x10000 : 0);
}

static void advance(model_voice *voice) {
    uint32_t sample_bytes = AUD_VOICE_CONTROL_WIDE_OF(voice->control) ? 2 : 1;
    voice->fraction += AUD_VOICE_PITCH_STEP_OF(voice->pitch);
    for (; voice->fraction >= ONE_SAMPLE; voice->fraction -= ONE_SAMPLE) {
        voice->address = (voice->address + sample_bytes) & ADDRESS_MASK;
        if (voice->address != voice->end) {
            continue;
        }
        voice->address = voice->loop;
        if (!AUD_VOICE_CONTROL_REPEAT_OF(voice->control)) {
            voice->state = MODEL_VOICE_STOPPED;
        }
    }
}

static int16_t scale_and_clamp(int sum) {
    int level = (sum < 0 ? sum - (FULL_VOLUME - 1) : sum) / FULL_VOLUME; // rounds down
    return (int16_t)(level < INT16_MIN ? INT16_MIN : level > INT16_MAX ? INT16_MAX : level);
}

void model_audio_sample(model_audio *audio, bool line_0, int16_t sample[2]) {
    int left = 0;
    int right = 0;
    for (model_voice *voice = audio->voices; voice < audio->voices + MODEL_VOICES; voice++) {
        if (line_0 && voice->state == MODEL_VOICE_WAITING) {
            voice->state = MODEL_VOICE_PLAYING;
        }
        if (voice->state != MODEL_VOICE_PLAYING) {
            continue;
        }
        int level = current_sample(voice, audio->flash);
        left += level * (int)AUD_VOICE_VOLUME_LEFT_OF(voice->volume);
        right += level * (int)AUD_VOICE_VOLUME_RIGHT_OF(voice->volume);
        advance(voice);
    }
    sample[0] = scale_and_clamp(left);
    sample[1] = scale_and_clamp(right);
}
