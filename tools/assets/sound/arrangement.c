#include "tools/assets/sound/arrangement.h"

#include <math.h>

#include "format/sound.h"

enum {
    OCTAVES = 7, // copies of a sample at most, each at half the rate of the last
    MARGIN = 16, // samples and lines kept beyond where a note is known to reach
    LEAST_LONG_LOOP = 4096,
    MAX_SAMPLE_BYTES = 10 * MIB,
};

static part *part_number(const GArray *parts, guint index) {
    return &g_array_index(parts, part, index);
}

// ---- Parts

// Samples a line. A music voice may read two bytes in each.
static float speed_limit(const module_sample *sample, int bits) {
    return sample->wide && bits == 16 ? 1 : 2;
}

static int octaves_needed(float speed, float limit) {
    int octaves = 0;
    while (octaves < OCTAVES - 1 && speed > ldexpf(limit, octaves)) {
        octaves++;
    }
    return octaves;
}

// A note uses the copy that its highest pitch needs. One that slides a long way would sound dull at
// its low end, so it is cut into parts.
static void add_parts(GArray *parts, const note *n, int last_tick, float limit) {
    int end = MIN(n->end, last_tick);
    for (int tick = n->first; tick < end;) {
        part next = {.note = n, .first = tick};
        for (int least = OCTAVES; tick < end; tick++) {
            int needed = octaves_needed(note_at(n, tick)->speed, limit);
            least = MIN(least, needed);
            if (MAX(next.octaves, needed) > least + 1) {
                break;
            }
            next.octaves = MAX(next.octaves, needed);
        }
        next.end = tick;
        g_array_append_val(parts, next);
    }
}

static int by_first_tick(const void *a, const void *b) {
    return ((const part *)a)->first - ((const part *)b)->first;
}

// ---- Voices

static float volume_at(const part *p, int tick) {
    return note_at(p->note, tick)->volume;
}

// How many of a voice's registers can stay as its last part left them.
static int registers_kept(const part *last, const part *wanting) {
    if (!last) {
        return 0;
    }
    const note_state *was = note_at(last->note, MAX(last->end - 1, last->first));
    const note_state *now = note_at(wanting->note, wanting->first);
    bool same_sample =
        last->note->sample == wanting->note->sample && last->octaves == wanting->octaves;
    return (same_sample ? 3 + (was->speed == now->speed) : 0) +
           (was->volume == now->volume && was->pan == now->pan);
}

// A voice is silent for a moment while it is made ready, so one that is idle already is better than
// one whose note ends just now. Next, fewer writes are better, and then a longer time idle.
static int free_voice(part *const last[SOUND_MUSIC_VOICES], const part *wanting) {
    int best = -1;
    int64_t best_merit = INT64_MIN;
    for (int voice = 0; voice < SOUND_MUSIC_VOICES; voice++) {
        int idle = wanting->first - (last[voice] ? last[voice]->end : -1);
        int kept = registers_kept(last[voice], wanting);
        int64_t merit = ((int64_t)((idle > 0) * 8 + (kept > 1 ? kept : 0)) << 32) + idle;
        if (idle >= 0 && merit > best_merit) {
            best_merit = merit;
            best = voice;
        }
    }
    return best;
}

// A note that sounds on through the end of the loop is the note that sounds at the loop's start,
// and wants the same voice.
static int twin_voice(const part across[SOUND_MUSIC_VOICES], part *const last[SOUND_MUSIC_VOICES],
                      const part *wanting) {
    for (int voice = 0; voice < SOUND_MUSIC_VOICES; voice++) {
        if (across[voice].note && across[voice].note->channel == wanting->note->channel &&
            last[voice]->end <= wanting->first) {
            return voice;
        }
    }
    return -1;
}

// With every voice busy, the quietest note gives way, even if that is the new one.
static int steal_voice(part *const last[SOUND_MUSIC_VOICES], const part *wanting) {
    int best = -1;
    float least = 0;
    for (int tick = wanting->first; tick < wanting->end; tick++) {
        least = MAX(least, volume_at(wanting, tick));
    }
    for (int voice = 0; voice < SOUND_MUSIC_VOICES; voice++) {
        if (volume_at(last[voice], wanting->first) < least) {
            least = volume_at(last[voice], wanting->first);
            best = voice;
        }
    }
    if (best >= 0) {
        last[best]->end = wanting->first;
    }
    return best;
}

static void give_voices(const performance *played, GArray *parts) {
    part *last[SOUND_MUSIC_VOICES] = {0};
    part across[SOUND_MUSIC_VOICES] = {0}; // the start of the loop
    for (guint i = 0; i < parts->len; i++) {
        part *p = part_number(parts, i);
        p->voice = p->note->end > played->ticks ? twin_voice(across, last, p) : -1;
        p->voice = p->voice >= 0 ? p->voice : free_voice(last, p);
        p->voice = p->voice >= 0 ? p->voice : steal_voice(last, p);
        if (p->voice < 0) {
            continue;
        }
        last[p->voice] = p;
        if (p->first < played->loop && p->end > played->loop) {
            across[p->voice] = *p;
        }
    }
}

// ---- Samples

// What the parts ask of one copy of a sample.
typedef struct {
    double reach; // the furthest sample; 0 if none plays it
    float speed;  // the highest
} demand;

static void add_demand(demand *d, const performance *p, const part *played) {
    for (int tick = played->first; tick < played->end; tick++) {
        const note_state *state = note_at(played->note, tick);
        double lines = p->times[tick + 1] - p->times[tick];
        d->reach = MAX(d->reach, state->position + state->speed * (lines + MARGIN) + MARGIN);
        d->speed = MAX(d->speed, state->speed);
    }
}

// A copy keeps as high a rate as its fastest note allows. A short loop fits best at whole octaves.
static double ratio_for(const pcm *sound, demand d, float limit) {
    bool short_loop = sound->loops && sound->loop_end - sound->loop_start < LEAST_LONG_LOOP;
    double whole_octaves = ldexp(1, -octaves_needed(d.speed, limit));
    return short_loop ? whole_octaves : CLAMP(limit / d.speed, whole_octaves, 1);
}

static bool store(job *j, stored_sample *s, const module_sample *source, demand d, int bits,
                  blob *out) {
    s->sound = source->sound;
    if (d.reach < (double)s->sound.instants) {
        s->sound.instants = (size_t)d.reach;
        s->sound.loops = false;
    }
    s->layout = stream_lay_out(&s->sound, ratio_for(&s->sound, d, speed_limit(source, bits)),
                               source->wide ? bits : 8);
    size_t size = stream_offset(&s->layout, s->layout.end);
    if (out->data->len + size > MAX_SAMPLE_BYTES) {
        return false;
    }
    s->offset = blob_add(out, NULL, size, 1).offset;
    stream_write(j, &s->sound, &s->layout, 1, (uint8_t *)out->data->str + s->offset);
    return true;
}

static bool store_samples(job *j, const performance *p, GArray *parts, int bits, blob *out) {
    size_t count = (size_t)p->sample_count * OCTAVES;
    stored_sample *stored = job_alloc(j, count, sizeof *stored);
    demand *demands = job_alloc(j, count, sizeof *demands);
    for (guint i = 0; i < parts->len; i++) {
        part *played = part_number(parts, i);
        int index = played->note->sample * OCTAVES + played->octaves;
        played->sample = &stored[index];
        if (played->voice >= 0) {
            add_demand(&demands[index], p, played);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (demands[i].reach > 0 &&
            !store(j, &stored[i], &p->samples[i / OCTAVES], demands[i], bits, out)) {
            return false;
        }
    }
    return true;
}

GArray *arrange(job *j, const performance *p, int bits, blob *out) {
    GArray *parts = job_array(j, sizeof(part));
    for (guint i = 0; i < p->notes->len; i++) {
        const note *n = &g_array_index(p->notes, note, i);
        add_parts(parts, n, p->ticks, speed_limit(&p->samples[n->sample], bits));
    }
    g_array_sort(parts, by_first_tick);
    give_voices(p, parts);
    return store_samples(j, p, parts, bits, out) ? parts : NULL;
}
