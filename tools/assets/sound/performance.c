// libxmp tells where each channel is in its sample, but not when a note begins. That shows as a
// position other than the one which the last tick's speed leads to.
#include "tools/assets/sound/performance.h"

#include <math.h>
#include <stdlib.h>

#include <xmp.h>

#include "format/sound.h"

enum {
    XMP_RATE = 48000,    // it mixes nothing, but its positions are closer at a high rate
    XMP_VOLUME = 200,    // per cent, for one more bit in what it reports
    XMP_FULL = 128,      // a channel's full volume, at that
    MOD_SEPARATION = 50, // per cent, as in libopenmpt
    PAL_RATE = 8287,     // samples a second at middle C, in a MOD...
    NTSC_RATE = 8363,    // ...and in the other formats
    MIDDLE_C_PERIOD = 428 * 4096,
    LONGEST_GAP = 12, // silent ticks, after which a note gives up its voice
    LONGEST_RING = 8, // seconds that a loop may begin late, for notes that ring over its end
    LEAST_TICK = 150, // lines, which is time enough to start every voice
    MOST_BPM = SOUND_RATE * 5 / 2 / LEAST_TICK,
    MAX_STATES = 4 * MIB,
};

typedef struct {
    int sample;      // -1 if there is none
    double expected; // its position at the next tick
    double slack;    // by how much libxmp's may differ
    int note;        // the index of the one that it is playing, or -1
} channel;

typedef struct {
    job *job;
    performance *out;
    const struct xmp_module *module;
    song_format format;
    channel channels[XMP_MAX_CHANNELS];
    GArray *times; // uint32_t
    GArray *rows;  // int: the first tick of each
    size_t states;
} listener;

static note *note_number(const performance *p, int index) {
    return &g_array_index(p->notes, note, index);
}

// ---- Samples

// Lays a sample out so that its loop runs forwards to its end. One that goes to and fro gains its
// way back, and one that ProTracker plays whole before it loops gains a copy of the loop.
static module_sample unroll(job *j, const struct xmp_sample *from, song_format format) {
    size_t length = (size_t)from->len;
    size_t start = (size_t)from->lps;
    size_t end = MIN((size_t)from->lpe, length);
    bool loops = from->flg & XMP_SAMPLE_LOOP && start < end;
    bool returns = loops && from->flg & XMP_SAMPLE_LOOP_BIDIR;
    bool whole_first = loops && !returns && from->flg & XMP_SAMPLE_LOOP_FULL;
    size_t head = loops && !whole_first ? end : length;
    size_t instants = head + (returns || whole_first ? end - start : 0);
    instants -= returns && format == SONG_IT; // Impulse Tracker turns round a sample early
    module_sample s = {
        .sound = {job_alloc(j, instants, sizeof(float)), instants, 1, SOUND_RATE, loops,
                  whole_first ? head : start, instants},
        .wide = from->flg & XMP_SAMPLE_16BIT,
    };
    for (size_t i = 0; i < instants; i++) {
        size_t at = i < head ? i : returns ? 2 * head - 1 - i : start + i - head;
        s.sound.samples[i] = s.wide ? (float)((const int16_t *)from->data)[at] / 32768
                                    : (float)((const int8_t *)from->data)[at] / 128;
    }
    return s;
}

static const pcm *sound_of(listener *l, int sample) {
    if (sample >= l->module->smp || !l->module->xxs[sample].data ||
        l->module->xxs[sample].len <= 0) {
        return NULL;
    }
    module_sample *s = &l->out->samples[sample];
    if (s->sound.instants == 0) {
        *s = unroll(l->job, &l->module->xxs[sample], l->format);
    }
    return &s->sound;
}

static double wrapped(const pcm *c, double position) {
    double start = (double)c->loop_start;
    return c->loops && position > start
               ? start + fmod(position - start, (double)(c->loop_end - c->loop_start))
               : position;
}

// The distance between two positions, which may be across the end of the loop.
static double distance(const pcm *c, double a, double b) {
    double direct = fabs(a - b);
    bool may_wrap = c->loops && MIN(a, b) >= (double)c->loop_start;
    return may_wrap ? MIN(direct, fabs((double)(c->loop_end - c->loop_start) - direct)) : direct;
}

// A position in the module's sample may stand for a second one, in the part that unroll() added.
static double twin_of(const struct xmp_sample *s, const pcm *c, double position) {
    if (!c->loops || position < s->lps || position >= s->lpe) {
        return position;
    }
    return s->flg & XMP_SAMPLE_LOOP_BIDIR ? 2.0 * s->lpe - 1 - position
                                          : position - s->lps + (double)c->loop_start;
}

// ---- Notes

// Returns where the channel is in its unrolled sample, and ends its note if it has jumped there.
static double locate(listener *l, channel *c, const pcm *sound, const struct xmp_channel_info *now,
                     bool struck) {
    double position = now->position;
    double twin = twin_of(&l->module->xxs[now->sample], sound, position);
    double nearer = distance(sound, twin, c->expected) < distance(sound, position, c->expected)
                        ? twin
                        : position;
    if (now->sample == c->sample && !(struck && position == 0) &&
        distance(sound, nearer, c->expected) <= c->slack) {
        return wrapped(sound, nearer);
    }
    c->note = -1;
    return wrapped(sound, position);
}

static void listen_to_channel(listener *l, int index, const struct xmp_frame_info *info,
                              uint32_t lines) {
    const struct xmp_channel_info *now = &info->channel_info[index];
    channel *c = &l->channels[index];
    const pcm *sound = now->period > 0 ? sound_of(l, now->sample) : NULL;
    if (!sound || l->module->xxc[index].flg & XMP_CHANNEL_MUTE) {
        *c = (channel){.sample = -1, .note = -1};
        return;
    }
    double middle_c = l->format == SONG_MOD ? PAL_RATE : NTSC_RATE;
    bool struck = info->frame == 0 && now->event.note > 0 && now->event.note < XMP_KEY_OFF;
    note_state state = {
        .position = (float)locate(l, c, sound, now, struck),
        .speed = (float)(middle_c * MIDDLE_C_PERIOD / now->period / SOUND_RATE),
        .volume = (float)now->volume / XMP_FULL,
        .pan = (float)now->pan / 256,
    };
    double advance = (double)state.speed * lines;
    c->sample = now->sample;
    c->expected = wrapped(sound, state.position + advance);
    c->slack = 3 + 3 * state.speed + advance / 40;

    performance *p = l->out;
    int tick = p->ticks;
    bool heard = state.volume > 0 && state.position < (float)sound->instants;
    if (c->note >= 0 && tick - note_number(p, c->note)->end > LONGEST_GAP) {
        c->note = -1;
    }
    if (c->note < 0 && heard) {
        c->note = (int)p->notes->len;
        note n = {c->sample, index, tick, tick, false, job_array(l->job, sizeof state)};
        g_array_append_val(p->notes, n);
    }
    if (c->note >= 0) {
        note *n = note_number(p, c->note);
        g_array_append_val(n->states, state);
        l->states++;
        if (heard) {
            n->end = tick + 1;
            n->runs_out = !sound->loops && c->expected >= (double)sound->instants;
        }
    }
}

static bool listen(listener *l, xmp_context player, size_t lines) {
    for (uint32_t time = 0; time < lines && xmp_play_frame(player) == 0; l->out->ticks++) {
        struct xmp_frame_info info;
        xmp_get_frame_info(player, &info);
        if (info.bpm <= 0 || info.bpm > MOST_BPM || l->states > MAX_STATES) {
            return false;
        }
        uint32_t length = SOUND_RATE * 5 / 2 / (uint32_t)info.bpm; // libopenmpt rounds down too
        if (info.frame == 0) {
            g_array_append_val(l->rows, l->out->ticks);
        }
        for (int i = 0; i < MIN(l->module->chn, XMP_MAX_CHANNELS); i++) {
            listen_to_channel(l, i, &info, length);
        }
        time += length;
        g_array_append_val(l->times, time);
    }
    g_array_append_val(l->rows, l->out->ticks);
    l->out->times = (uint32_t *)l->times->data;
    return l->out->ticks > 0;
}

// ---- The end, and the loop

static size_t gap(size_t a, size_t b) {
    return a > b ? a - b : b - a;
}

static int row_nearest(const listener *l, size_t time) {
    const uint32_t *times = l->out->times;
    int best = 0;
    for (guint i = 0; i < l->rows->len; i++) {
        int tick = g_array_index(l->rows, int, i);
        if (gap(times[tick], time) < gap(times[best], time)) {
            best = tick;
        }
    }
    return best;
}

// The first tick from `tick` on when all the notes that began before it are over.
static int rung_out(const performance *p, int tick) {
    int end = tick;
    for (guint i = 0; i < p->notes->len && note_number(p, (int)i)->first < tick; i++) {
        end = MAX(end, note_number(p, (int)i)->end);
    }
    return end;
}

// The first time round, the loop begins with what is left of the introduction, and later with what
// is left of its own end. So it is moved on to where both have died away, if they soon do.
static void place_loop(const listener *l, const song *s) {
    performance *p = l->out;
    int start = row_nearest(l, s->restart);
    int end = row_nearest(l, s->end);
    if (start >= end) {
        p->loop = 0;
        return;
    }
    int delay = MAX(rung_out(p, start) - start, rung_out(p, end) - end);
    delay = MIN(delay, MIN(p->ticks - end, end - start));
    bool same_tempo =
        p->times[start + delay] - p->times[start] == p->times[end + delay] - p->times[end];
    p->loop = start + (same_tempo ? delay : 0);
    p->ticks = end + (same_tempo ? delay : 0);
}

// ProTracker changes tempo one tick late, and libopenmpt does the same for some MODs. The song's
// length tells whether this is one.
static void follow_tempo(const listener *l, const song *s) {
    performance *p = l->out;
    uint32_t *prompt = p->times;
    uint32_t *late = job_alloc(l->job, l->times->len, sizeof *late);
    for (int tick = 0; tick < p->ticks; tick++) {
        int like = MAX(tick - 1, 0);
        late[tick + 1] = late[tick] + prompt[like + 1] - prompt[like];
    }
    int end = row_nearest(l, s->full_length);
    p->times = late;
    int late_end = row_nearest(l, s->full_length);
    if (s->format != SONG_MOD ||
        gap(late[late_end], s->full_length) >= gap(prompt[end], s->full_length)) {
        p->times = prompt;
    }
}

static void place_end(const listener *l, const song *s) {
    performance *p = l->out;
    if (s->sound.loops && s->end == s->full_length) {
        place_loop(l, s);
        return;
    }
    int restart = row_nearest(l, s->restart);
    while (p->times[p->ticks - 1] >= s->end) {
        p->ticks--;
    }
    p->times[p->ticks] = MAX((uint32_t)s->end, p->times[p->ticks - 1] + LEAST_TICK);
    p->loop = s->sound.loops ? MIN(restart, p->ticks - 1) : -1;
}

static void close_player(void *player) {
    xmp_free_context(player); // ends the playing and releases the module
}

bool performance_of(job *j, const song *s, performance *p) {
    xmp_context player = job_own(j, xmp_create_context(), close_player);
    srand(1); // for its random vibrato, which must not depend on what was built before
    xmp_set_player(player, XMP_PLAYER_DEFPAN, MOD_SEPARATION);
    if (xmp_load_module_from_memory(player, s->file.data, (long)s->file.size) != 0 ||
        xmp_start_player(player, XMP_RATE, 0) != 0) {
        return false;
    }
    xmp_set_player(player, XMP_PLAYER_MIX, 100);
    xmp_set_player(player, XMP_PLAYER_VOLUME, XMP_VOLUME);
    struct xmp_module_info info;
    xmp_get_module_info(player, &info);

    *p = (performance){.samples = job_alloc(j, (size_t)info.mod->smp, sizeof *p->samples),
                       .sample_count = info.mod->smp,
                       .notes = job_array(j, sizeof(note))};
    listener l = {.job = j,
                  .out = p,
                  .module = info.mod,
                  .format = s->format,
                  .times = g_array_set_size(job_array(j, sizeof(uint32_t)), 1),
                  .rows = job_array(j, sizeof(int))};
    for (int i = 0; i < XMP_MAX_CHANNELS; i++) {
        l.channels[i] = (channel){.sample = -1, .note = -1};
        xmp_channel_mute(player, i, 1);
    }
    if (!listen(&l, player, s->full_length + LONGEST_RING * SOUND_RATE)) {
        return false;
    }
    follow_tempo(&l, s);
    place_end(&l, s);
    return true;
}
