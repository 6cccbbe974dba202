#include "tools/assets/sound/channels.h"

#include <math.h>

#include <libopenmpt/libopenmpt_ext.h>

#include "format/sound.h"

enum {
    SLICE = SOUND_RATE / 5, // instants whose energy is summed
    PASSAGE = 10,           // slices, so two seconds
    PROBES = 32,            // places in a tick at which a note's sample is looked at
    MOST_APART = 4,         // times the energy, so 6 dB; the two players' pan laws differ by 3
};

static const double AUDIBLE = 0.015; // of a passage's energy

typedef struct {
    size_t channels, slices;
    double *energy; // by channels
} ledger;

static ledger ledger_new(job *j, size_t channels, size_t slices) {
    return (ledger){channels, slices, job_alloc(j, channels * slices, sizeof(double))};
}

// ---- As libopenmpt plays them

static void close_module(void *module) {
    openmpt_module_ext_destroy(module);
}

static openmpt_module_ext *open_module(job *j, const song *s) {
    return job_own(j,
                   openmpt_module_ext_create_from_memory(s->file.data, s->file.size,
                                                         openmpt_log_func_silent, NULL, NULL, NULL,
                                                         NULL, NULL, NULL),
                   close_module);
}

// Scream Tracker skips a muted channel's effects, tempo included. It has no effect that would undo
// a channel's volume, as the others have.
static void silence_all_but(openmpt_module_ext *module, song_format format, int channel) {
    openmpt_module_ext_interface_interactive controls;
    openmpt_module_ext_get_interface(module, LIBOPENMPT_EXT_C_INTERFACE_INTERACTIVE, &controls,
                                     sizeof controls);
    int count = openmpt_module_get_num_channels(openmpt_module_ext_get_module(module));
    for (int other = 0; other < count; other++) {
        if (other != channel && format == SONG_S3M) {
            controls.set_channel_volume(module, other, 0);
        } else if (other != channel) {
            controls.set_channel_mute_status(module, other, true);
        }
    }
}

static void weigh_solo(job *j, const song *s, ledger *l, size_t channel) {
    size_t mark = job_mark(j);
    openmpt_module_ext *whole = open_module(j, s);
    openmpt_module *module = openmpt_module_ext_get_module(whole);
    silence_all_but(whole, s->format, (int)channel);
    openmpt_module_set_render_param(module, OPENMPT_MODULE_RENDER_INTERPOLATIONFILTER_LENGTH, 1);
    float *samples = job_alloc(j, SLICE, 2 * sizeof(float));
    for (size_t slice = 0; slice < l->slices; slice++) {
        size_t instants =
            openmpt_module_read_interleaved_float_stereo(module, SOUND_RATE, SLICE, samples);
        float left = 0, right = 0;
        for (size_t i = 0; i < instants; i++) {
            left += samples[2 * i] * samples[2 * i];
            right += samples[2 * i + 1] * samples[2 * i + 1];
        }
        l->energy[channel * l->slices + slice] = left + right;
        job_progress(j, "comparing channels", channel * l->slices + slice, l->channels * l->slices);
    }
    job_release(j, mark);
}

// ---- As the parts play them

static void weigh_tick(const performance *p, const note *n, int tick, ledger *l) {
    const pcm *sound = &p->samples[n->sample].sound;
    const note_state *state = note_at(n, tick);
    double lines = p->times[tick + 1] - p->times[tick];
    for (int probe = 0; probe < PROBES; probe++) {
        // Steps of the golden ratio keep in step with no waveform.
        double line = fmod((tick * PROBES + probe) * 0.6180339887, 1) * lines;
        size_t at = (size_t)(state->position + state->speed * line);
        if (sound->loops && at >= sound->loop_end) {
            at = sound->loop_start +
                 (at - sound->loop_start) % (sound->loop_end - sound->loop_start);
        }
        size_t slice = (p->times[tick] + (size_t)line) / SLICE;
        if (at < sound->instants && slice < l->slices) {
            double level = (double)sound->samples[at] * state->volume;
            l->energy[(size_t)n->channel * l->slices + slice] += level * level * lines;
        }
    }
}

static void weigh_parts(const performance *p, const GArray *parts, ledger *l) {
    for (guint i = 0; i < parts->len; i++) {
        const part *played = &g_array_index(parts, part, i);
        bool sounds = played->voice >= 0 && (size_t)played->note->channel < l->channels;
        for (int tick = played->first; sounds && tick < played->end; tick++) {
            weigh_tick(p, played->note, tick, l);
        }
    }
}

// ---- Comparing

static double energy_of(const ledger *l, size_t channel, size_t first, size_t end) {
    double sum = 0;
    for (size_t slice = first; slice < MIN(end, l->slices); slice++) {
        sum += l->energy[channel * l->slices + slice];
    }
    return sum;
}

static double energy_of_all(const ledger *l, size_t first, size_t end) {
    double sum = 0;
    for (size_t channel = 0; channel < l->channels; channel++) {
        sum += energy_of(l, channel, first, end);
    }
    return sum;
}

// Whether `other` has all that can be heard in `one`. It is given a slice more at each end of a
// passage, for a note on the border. A passage counts as at least a quarter as strong as is usual.
static bool is_kept(const ledger *one, const ledger *other) {
    double total = energy_of_all(one, 0, one->slices);
    double other_total = energy_of_all(other, 0, one->slices);
    double least = total * PASSAGE / (double)MAX(one->slices, PASSAGE) / 4;
    for (size_t first = 0; first < one->slices; first += PASSAGE / 2) {
        size_t end = first + PASSAGE;
        double audible = AUDIBLE * MAX(energy_of_all(one, first, end), least);
        for (size_t channel = 0; channel < one->channels; channel++) {
            double wanted = energy_of(one, channel, first, end);
            double found = energy_of(other, channel, first - (first > 0), end + 1);
            if (wanted > audible && found * total * MOST_APART < wanted * other_total) {
                return false;
            }
        }
    }
    return true;
}

bool channels_agree(job *j, const song *s, const performance *p, const GArray *parts) {
    size_t mark = job_mark(j);
    int channels =
        openmpt_module_get_num_channels(openmpt_module_ext_get_module(open_module(j, s)));
    job_release(j, mark);
    ledger original = ledger_new(j, (size_t)channels, s->end / SLICE);
    ledger score = ledger_new(j, original.channels, original.slices);
    for (size_t channel = 0; channel < original.channels; channel++) {
        weigh_solo(j, s, &original, channel);
    }
    weigh_parts(p, parts, &score);
    bool agree = is_kept(&original, &score) && is_kept(&score, &original);
    job_release(j, mark);
    return agree;
}
