// Each tick in which something changes becomes these words, timed so that the last is on the tick:
//
//   writes that make the new notes' voices ready
//   a wait, while their queues fill
//   writes that change or stop the notes that were sounding
//   GO, which also waits until the next tick's first word
//
// A register is written only if its value changes. A cue, and the loop, enter the score at a GO.
#include "tools/assets/sound/score.h"

#include <math.h>
#include <stdlib.h>

#include "hal/registers.h"

enum {
    CUE_LINES = 4 * SOUND_RATE,
    MOST_VOLUME = 255,
    PITCH_FINENESS = 600,              // a sounding note is left as it is within 3 cents...
    VOLUME_FINENESS = 16,              // ...and within half a decibel,
    QUIET_SLACK = 4 * VOLUME_FINENESS, // ...and 2 steps a side, which is 42 dB under the loudest
    LOOK_AHEAD = 32,                   // ticks
    LONGEST_WAIT = 1 << 16,
    MAX_SCORE_BYTES = 4 * MIB,
    UNKNOWN = -1,
};

typedef enum { START, END, LOOP, PITCH, VOLUME, CONTROL, REGISTERS } voice_register;

typedef struct {
    const part *part; // the latest, or NULL
    int32_t registers[REGISTERS];
} voice;

typedef struct {
    const performance *performance;
    pan_law law;
    double scale; // from a note's volume to the mixer's
    voice voices[SOUND_MUSIC_VOICES];
    GArray *readying, *changing; // uint32_t: this tick's writes before the wait, and after it
    GArray *words;               // uint32_t
    uint32_t last_go;            // its time
    GArray *cues, *cue_writes;   // sound_cue, with offsets within `words` and `cue_writes`
} writer;

// ---- Writes

static void add_word(GArray *words, uint32_t word) {
    g_array_append_val(words, word);
}

// The music's voices are the mixer's 0, 1 and 8 to 15.
static void add_write(GArray *words, int index, voice_register which, int32_t value) {
    uint32_t offset = AUD_VOICE_START(index < 2 ? index : index + 6) + 4 * which;
    add_word(words, AUD_SCORE_WRITE_IS_WRITE(1) | AUD_SCORE_WRITE_REGISTER(offset / 4) |
                        AUD_SCORE_WRITE_VALUE(value));
}

static void set(GArray *words, int index, voice *v, voice_register which, int32_t value) {
    if (v->registers[which] != value) {
        add_write(words, index, which, value);
        v->registers[which] = value;
    }
}

static voice unknown_voice(void) {
    return (voice){.registers = {UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN}};
}

static double side_level(pan_law law, const note_state *state, int side) {
    double share = side ? state->pan : 1 - state->pan;
    return state->volume * (law == PAN_BY_POWER ? sqrt(share) : share);
}

static int32_t pitch_at(const part *p, int tick) {
    const stream_layout *layout = &p->sample->layout;
    long pitch = lround(note_at(p->note, tick)->speed * layout->ratio * SOUND_PITCH_ONE);
    return (int32_t)MIN(pitch, SOUND_PITCH_MOST * 8 / layout->bits);
}

static int32_t volume_at(const writer *w, const part *p, int tick) {
    const note_state *state = note_at(p->note, tick);
    return (int32_t)(AUD_VOICE_VOLUME_LEFT(lround(side_level(w->law, state, 0) * w->scale)) |
                     AUD_VOICE_VOLUME_RIGHT(lround(side_level(w->law, state, 1) * w->scale)));
}

static bool is_near(int32_t heard, int32_t wanted) {
    int left = (int)AUD_VOICE_VOLUME_LEFT_OF(wanted);
    int right = (int)AUD_VOICE_VOLUME_RIGHT_OF(wanted);
    int error = abs(left - (int)AUD_VOICE_VOLUME_LEFT_OF(heard)) +
                abs(right - (int)AUD_VOICE_VOLUME_RIGHT_OF(heard));
    return error * VOLUME_FINENESS <= left + right + QUIET_SLACK;
}

// The furthest volume ahead that will serve for all the ticks up to it. It lasts about twice as
// long as this tick's own would, since it begins on the far side of the envelope.
static int32_t volume_to_hold(const writer *w, const part *p, int tick) {
    int32_t now = volume_at(w, p, tick);
    int32_t held = now;
    for (int ahead = tick + 1; ahead < MIN(p->end, tick + LOOK_AHEAD); ahead++) {
        int32_t later = volume_at(w, p, ahead);
        if (!is_near(later, now)) {
            break;
        }
        held = later;
    }
    return held;
}

// Envelopes and vibrato change a note at almost every tick, often by too little to hear. A pitch
// that has come to rest is made exact, as it may beat against another note's.
static void follow_part(writer *w, voice *v, int tick) {
    int pitch = pitch_at(v->part, tick);
    bool at_rest = tick + 1 < v->part->end && pitch_at(v->part, tick + 1) == pitch;
    if (at_rest || abs(pitch - v->registers[PITCH]) * PITCH_FINENESS > pitch) {
        set(w->changing, v->part->voice, v, PITCH, pitch);
    }
    int32_t volume = volume_at(w, v->part, tick);
    if (!is_near(v->registers[VOLUME], volume) || volume == 0) {
        set(w->changing, v->part->voice, v, VOLUME, volume ? volume_to_hold(w, v->part, tick) : 0);
    }
}

// Starts the voice's part from where it has got to by this tick.
static void start_part(const writer *w, GArray *words, voice *v, int tick) {
    const part *p = v->part;
    const stream_layout *layout = &p->sample->layout;
    size_t position = (size_t)(note_at(p->note, tick)->position * layout->ratio);
    const size_t samples[] = {
        [START] = MIN(position, layout->end - 1), [END] = layout->end, [LOOP] = layout->loop};
    for (voice_register r = START; r <= (p->sample->sound.loops ? LOOP : END); r++) {
        set(words, p->voice, v, r,
            (int32_t)(p->sample->offset + stream_offset(layout, samples[r])));
    }
    set(words, p->voice, v, PITCH, pitch_at(p, tick));
    set(words, p->voice, v, VOLUME, volume_at(w, p, tick));
    add_write(words, p->voice, CONTROL,
              AUD_VOICE_CONTROL_PLAY(1) | AUD_VOICE_CONTROL_SMOOTH(1) |
                  AUD_VOICE_CONTROL_REPEAT(p->sample->sound.loops) |
                  AUD_VOICE_CONTROL_WIDE(layout->bits == 16));
}

static bool has_run_out(const part *p, int tick) {
    return p->note->runs_out && p->note->end <= tick;
}

// Makes a voice play `wanted`, or nothing, from this tick on.
static void change_voice(writer *w, int index, const part *wanted, bool carries_on, int tick) {
    voice *v = &w->voices[index];
    if (!wanted && v->part && !has_run_out(v->part, v->part->end)) {
        add_write(w->changing, index, CONTROL, 0);
    }
    v->part = wanted;
    if (wanted && carries_on) {
        follow_part(w, v, tick);
    } else if (wanted) {
        start_part(w, w->readying, v, tick);
    }
}

// ---- Time

// Makes the last word, which is a GO, last this many lines.
static void lengthen_go(GArray *words, uint32_t lines) {
    g_array_index(words, uint32_t, words->len - 1) |=
        AUD_SCORE_WAIT_LINES(MIN(lines, LONGEST_WAIT) - 1);
    for (; lines > LONGEST_WAIT; lines -= LONGEST_WAIT) {
        add_word(words, AUD_SCORE_WAIT_LINES(MIN(lines - LONGEST_WAIT, LONGEST_WAIT) - 1));
    }
}

// Adds the tick's writes, so that a GO after them would come at `time`. Returns the lines that they
// take.
static uint32_t add_tick(writer *w, uint32_t time) {
    uint32_t fill = w->readying->len ? SOUND_FILL_LINES : 0;
    uint32_t lines = w->readying->len + fill + w->changing->len;
    if (w->words->len > 0) {
        uint32_t since = time - w->last_go;
        lengthen_go(w->words, since > lines ? since - lines : 1);
    }
    g_array_append_vals(w->words, w->readying->data, w->readying->len);
    if (fill) {
        add_word(w->words, AUD_SCORE_WAIT_LINES(fill - 1));
    }
    g_array_append_vals(w->words, w->changing->data, w->changing->len);
    g_array_set_size(w->readying, 0);
    g_array_set_size(w->changing, 0);
    w->last_go = time;
    return lines;
}

// ---- Cues and the loop

// From here on the score relies on no register but those that the cue's own writes would set.
static void add_cue(writer *w, int tick) {
    sound_cue cue = {.line = w->performance->times[tick],
                     .word = w->words->len * 4,
                     .writes.offset = w->cue_writes->len * 4};
    for (int i = 0; i < SOUND_MUSIC_VOICES; i++) {
        const part *sounding = w->voices[i].part;
        w->voices[i] = unknown_voice();
        w->voices[i].part = sounding;
        if (sounding) {
            start_part(w, w->cue_writes, &w->voices[i], tick);
            w->voices[i].registers[START] = UNKNOWN;
        }
    }
    cue.writes.count = w->cue_writes->len - cue.writes.offset / 4;
    g_array_append_val(w->cues, cue);
}

// After the last tick the voices stop, or become as they were at the loop's first GO.
static void add_ending(writer *w, const part *const at_loop[SOUND_MUSIC_VOICES]) {
    const performance *p = w->performance;
    for (int i = 0; i < SOUND_MUSIC_VOICES; i++) {
        const part *last = w->voices[i].part;
        const part *next = at_loop[i];
        bool carries_on = last && next && next->first < p->loop && next->sample == last->sample &&
                          !has_run_out(last, p->ticks);
        change_voice(w, i, next, carries_on, p->loop);
    }
    add_tick(w, p->times[p->ticks]);
}

// ---- The whole

static double loudest_side(const GArray *parts, pan_law law) {
    double loudest = 0;
    for (guint i = 0; i < parts->len; i++) {
        const part *p = &g_array_index(parts, part, i);
        for (int tick = p->first; tick < p->end; tick++) {
            const note_state *state = note_at(p->note, tick);
            loudest = MAX(loudest, side_level(law, state, state->pan > 0.5F));
        }
    }
    return loudest;
}

// `*next` is the index of the first part that has not begun.
static void change_voices(writer *w, const GArray *parts, guint *next, int tick) {
    const part *wanted[SOUND_MUSIC_VOICES];
    for (int i = 0; i < SOUND_MUSIC_VOICES; i++) {
        const part *p = w->voices[i].part;
        wanted[i] = p && p->end > tick ? p : NULL;
    }
    for (; *next < parts->len && g_array_index(parts, part, *next).first == tick; ++*next) {
        const part *p = &g_array_index(parts, part, *next);
        if (p->voice >= 0 && p->end > tick) {
            wanted[p->voice] = p;
        }
    }
    for (int i = 0; i < SOUND_MUSIC_VOICES; i++) {
        change_voice(w, i, wanted[i], wanted[i] == w->voices[i].part, tick);
    }
}

static void add_to_asset(const writer *w, uint32_t loop_word, blob *out, asset_sound *head) {
    const performance *p = w->performance;
    head->start = blob_add_array(out, w->words).offset;
    head->loop = head->start + 4 * loop_word;
    head->end = head->start + 4 * w->words->len;
    uint32_t writes = blob_add_array(out, w->cue_writes).offset;
    for (guint i = 0; i < w->cues->len; i++) {
        g_array_index(w->cues, sound_cue, i).word += head->start;
        g_array_index(w->cues, sound_cue, i).writes.offset += writes;
    }
    head->cues = blob_add_array(out, w->cues);
    head->lines = p->times[p->ticks];
    head->loop_line = p->times[MAX(p->loop, 0)];
    head->form = SOUND_SCORE;
    head->repeats = p->loop >= 0;
}

int score_write(job *j, const performance *p, const GArray *parts, pan_law law, blob *out,
                asset_sound *head) {
    writer w = {.performance = p,
                .law = law,
                .scale = MOST_VOLUME / loudest_side(parts, law),
                .readying = job_array(j, sizeof(uint32_t)),
                .changing = job_array(j, sizeof(uint32_t)),
                .words = job_array(j, sizeof(uint32_t)),
                .cues = job_array(j, sizeof(sound_cue)),
                .cue_writes = job_array(j, sizeof(uint32_t))};
    for (int i = 0; i < SOUND_MUSIC_VOICES; i++) {
        w.voices[i] = unknown_voice();
    }
    const part *at_loop[SOUND_MUSIC_VOICES] = {0};
    uint32_t loop_word = 0;
    uint32_t delay = 0;
    guint next = 0;
    for (int tick = 0; tick < p->ticks; tick++) {
        change_voices(&w, parts, &next, tick);
        bool cued = tick == p->loop ||
                    (tick > 0 && p->times[tick] / CUE_LINES > p->times[tick - 1] / CUE_LINES);
        if (tick > 0 && !cued && w.readying->len + w.changing->len == 0) {
            continue;
        }
        uint32_t lines = add_tick(&w, p->times[tick]);
        delay = tick == 0 ? lines : delay;
        if (cued) {
            add_cue(&w, tick);
        }
        for (int i = 0; tick == p->loop && i < SOUND_MUSIC_VOICES; i++) {
            at_loop[i] = w.voices[i].part;
            loop_word = w.words->len;
        }
        add_word(w.words, AUD_SCORE_WAIT_GO(1));
    }
    add_ending(&w, at_loop);
    if (w.words->len > MAX_SCORE_BYTES / 4) {
        return -1;
    }
    add_to_asset(&w, loop_word, out, head);
    head->lines += head->repeats ? 0 : delay;
    return (int)delay;
}
