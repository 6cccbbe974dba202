// A score is tried out on the reference model of the mixer, and compared with the song.
#include "tools/assets/sound/module.h"

#include "hal/registers.h"
#include "sim/model/audio.h"
#include "tools/assets/sound/channels.h"
#include "tools/assets/sound/score.h"
#include "tools/assets/sound/spectrogram.h"

enum {
    PAST_THE_LOOP = SONG_COMPARED_SECONDS * SOUND_RATE, // instants
    TRIAL_GAIN = SOUND_GAIN_ONE / 16,                   // ten voices at their loudest hardly clip
};

typedef struct {
    model_audio mixer;
    const GString *asset;
} trial;

static void play_trial(void *user, float *to, size_t instants) {
    trial *t = user;
    for (size_t i = 0; i < instants; i++) {
        int16_t sample[2];
        model_audio_sample(&t->mixer, (const uint8_t *)t->asset->str, t->asset->len, true, sample);
        *to++ = (float)sample[0] / 32768;
        *to++ = (float)sample[1] / 32768;
    }
}

static void play_song(void *reader, float *to, size_t instants) {
    pcm_read(reader, to, instants);
}

static spectrogram *try_score(job *j, const blob *out, const asset_sound *head, int delay,
                              size_t instants) {
    trial t = {.asset = out->data};
    model_audio_write(&t.mixer, AUD_MUSIC, AUD_MUSIC_GAIN(TRIAL_GAIN));
    model_audio_write(&t.mixer, AUD_SCORE_START, head->start);
    model_audio_write(&t.mixer, AUD_SCORE_END, head->end);
    model_audio_write(&t.mixer, AUD_SCORE_LOOP, head->loop);
    model_audio_write(&t.mixer, AUD_SCORE_CONTROL,
                      AUD_SCORE_CONTROL_PLAY(1) | AUD_SCORE_CONTROL_REPEAT(head->repeats));
    for (float skipped[2]; delay > 0; delay--) {
        play_trial(&t, skipped, 1);
    }
    return spectrogram_new(j, play_trial, &t, instants);
}

double module_compile(job *j, const song *s, int bits, blob *out, asset_sound *head) {
    size_t empty = out->data->len;
    performance p;
    GArray *parts = performance_of(j, s, &p) ? arrange(j, &p, bits, out) : NULL;
    size_t with_samples = out->data->len;
    size_t instants = s->end + (s->sound.loops ? PAST_THE_LOOP : 0);
    spectrogram *original =
        parts ? spectrogram_new(j, play_song, &(pcm_reader){&s->sound, 0}, instants) : NULL;

    // FastTracker 2 pans by power, and so do some of the other programs that write its format.
    for (int law = s->format == SONG_XM ? PAN_BY_POWER : PAN_BY_AMPLITUDE; parts && law >= 0;
         law--) {
        g_string_truncate(out->data, with_samples);
        int delay = score_write(j, &p, parts, law, out, head);
        if (delay < 0) {
            break;
        }
        difference d = spectrogram_compare(original, try_score(j, out, head, delay, instants));
        if (!difference_is_slight(d)) {
            continue;
        }
        if (!channels_agree(j, s, &p, parts)) {
            break;
        }
        return d.gain * TRIAL_GAIN / SOUND_GAIN_ONE;
    }
    g_string_truncate(out->data, empty);
    return 0;
}
