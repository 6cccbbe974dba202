// Decides in which form a sound or a piece of music is stored, and writes its record.
#include <math.h>

#include "hal/registers.h"
#include "tools/assets/compilers.h"
#include "tools/assets/sound/decode.h"
#include "tools/assets/sound/describe.h"
#include "tools/assets/sound/module.h"
#include "tools/assets/sound/stream.h"

enum { ROOM = (BLOB_LIMIT_MIB - 3) * MIB }; // what a sound is cut down to, where that is allowed

// How to store a sampled sound.
typedef struct {
    long pitch;
    int bits;
} quality;

static bool is_music(const request *r) {
    return r->kind == KIND_MUSIC || r->preview;
}

static bool chooses_quality(const request *r) {
    return r->has_bits || r->rate != SOUND_RATE;
}

static double rate_at(long pitch) {
    return (double)pitch * SOUND_RATE / SOUND_PITCH_ONE;
}

static double seconds_of(const pcm *c) {
    return (double)(c->loops ? c->loop_end : c->instants) / c->rate;
}

static bool fits(const pcm *c, quality q) {
    double sample_bytes =
        q.bits == 4 ? (double)SOUND_BLOCK_BYTES / SOUND_BLOCK_SAMPLES : q.bits / 8.0;
    return seconds_of(c) * rate_at(q.pitch) * sample_bytes * c->sides <= ROOM;
}

// ---- Loops and silence

static bool should_repeat(const request *r) {
    return r->loop || (is_music(r) && !r->once);
}

// With `repeats`, a pcm that has no loop points repeats as a whole. Returns how many instants the
// sound lasts, which may be more than the pcm is left with.
static size_t choose_loop(job *j, const request *r, pcm *c, bool repeats) {
    if (r->has_loop_points) {
        c->loop_start = (size_t)r->loop_points.x;
        c->loop_end = r->loop_points.y ? (size_t)r->loop_points.y : c->instants;
    }
    c->loops = !r->once && (c->loops || r->has_loop_points);
    if (c->loops && (c->loop_start >= c->loop_end || c->loop_end > c->instants)) {
        job_refuse(j,
                   "the loop runs from sample %zu to %zu, and the sound has %zu. Set "
                   "loop=START-END within it.",
                   c->loop_start, c->loop_end, c->instants);
    }
    if (c->loops) {
        return c->loop_end;
    }
    size_t sounding = MAX(pcm_sounding_instants(c), 1);
    size_t length = r->loop || pcm_is_rest(c, c->instants - sounding) ? c->instants : sounding;
    c->loops = repeats;
    c->instants = c->loops ? length : sounding;
    c->loop_start = 0;
    c->loop_end = c->instants;
    return length;
}

// ---- Sampled sound

static quality choose_quality(const request *r, const pcm *c) {
    quality q = {lround((double)r->rate * SOUND_PITCH_ONE / SOUND_RATE), r->bits};
    if (is_music(r) && !r->has_bits && !r->exact && !(r->preview && fits(c, q))) {
        q.bits = 4;
    }
    return q;
}

// `length` is in the pcm's instants.
static void add_streams(job *j, const request *r, const pcm *c, size_t length, blob *out,
                        asset_sound *head) {
    quality q = choose_quality(r, c);
    bool meant_as_a_score = head->reason != SOUND_AS_ASKED;
    while ((r->preview || meant_as_a_score) && !fits(c, q)) {
        q.pitch /= 2;
        job_warn(j, "this is too long for the flash, so it plays at %.0f Hz.", rate_at(q.pitch));
    }
    stream_layout layout = stream_lay_out(c, rate_at(q.pitch) / c->rate, q.bits);
    size_t side_bytes = stream_offset(&layout, layout.end);
    if (side_bytes * (size_t)c->sides > (size_t)BLOB_LIMIT_MIB * MIB) {
        job_refuse(j,
                   "these %.0f seconds need %zu bytes of flash, and the limit is %d MiB. Add %s, "
                   "or shorten the sound.",
                   seconds_of(c), side_bytes * (size_t)c->sides, BLOB_LIMIT_MIB,
                   q.bits == 4 ? "rate=15750" : "bits=8, bits=4 or rate=15750");
    }
    head->start = blob_add(out, NULL, (size_t)c->sides, side_bytes).offset;
    stream_write(j, c, &layout, r->volume / 100.0, (uint8_t *)out->data->str + head->start);
    head->loop = head->start + stream_offset(&layout, layout.loop);
    head->end = head->start + (uint32_t)side_bytes;
    head->right = c->sides == 2 ? (uint32_t)side_bytes : 0;

    double lines_a_sample = (double)SOUND_PITCH_ONE / (double)q.pitch;
    double samples = MAX((double)layout.end, c->loops ? 0 : (double)length * layout.ratio);
    head->lines = (uint32_t)ceil(samples * lines_a_sample - 1e-6);
    head->loop_line = (uint32_t)((double)layout.loop * lines_a_sample);
    head->go = AUD_SCORE_WAIT_GO(1);
    head->pitch = (uint16_t)q.pitch;
    head->form = q.bits == 16 ? SOUND_16_BITS : q.bits == 8 ? SOUND_8_BITS : SOUND_BLOCKS;
    head->repeats = c->loops;
}

// ---- Tracker modules

static song play_song(job *j, const request *r, bytes file, bool to_compare) {
    // Loop points count samples at the rate that was asked for.
    song_options options = {.rate = r->has_loop_points ? r->rate : SOUND_RATE,
                            .loops = should_repeat(r) && !r->has_loop_points,
                            .to_compare = to_compare};
    song s;
    if (!song_play(j, file, options, &s)) {
        job_refuse(j, "this is not a WAV, FLAC, Ogg or MP3 file or a tracker module, or it is "
                      "damaged. Export it as a WAV.");
    }
    if (s.end == 0) {
        job_refuse(j, "the module has no music. Export it again.");
    }
    return s;
}

// Returns the score's gain; or 0, with the reason in `head`, if the module must be sampled.
static uint32_t add_score(job *j, const request *r, bytes file, blob *out, asset_sound *head) {
    size_t mark = job_mark(j);
    song s = play_song(j, r, file, true);
    double factor = s.format == SONG_OTHER ? 0 : module_compile(j, &s, MAX(r->bits, 8), out, head);
    job_release(j, mark);
    long gain = lround(factor * r->volume / 100 * SOUND_GAIN_ONE);
    if (factor > 0 && gain <= SOUND_GAIN_ONE) {
        return (uint32_t)MAX(gain, 1);
    }
    g_string_truncate(out->data, sizeof *head);
    *head = (asset_sound){.reason = s.format == SONG_OTHER ? SOUND_OTHER_FORMAT
                                    : factor > 0           ? SOUND_TOO_LOUD
                                                           : SOUND_UNLIKE};
    return 0;
}

// Music keeps its two sides, unless they are nearly the same or would not fit.
static void add_sampled_song(job *j, const request *r, song *s, blob *out, asset_sound *head) {
    pcm *c = &s->sound;
    bool stereo = r->stereo || (is_music(r) && !chooses_quality(r) && pcm_width(c) > 0.001 &&
                                fits(c, choose_quality(r, c)));
    if (!stereo) {
        pcm_make_mono(c);
    }
    add_streams(j, r, c, choose_loop(j, r, c, false), out, head);
}

// Samples take many times the flash of a score. Whoever gives their size or rate knows of them.
static void warn_of_sampling(job *j, const request *r, const blob *out, sound_reason reason) {
    static const char *const cures[] = {
        [SOUND_OTHER_FORMAT] = "Convert it to one of those",
        [SOUND_UNLIKE] = "Use at most ten notes at once, and no filters or new-note actions",
        [SOUND_TOO_LOUD] = "Lower it",
    };
    if (reason != SOUND_AS_ASKED && !r->preview && !chooses_quality(r)) {
        job_warn(j,
                 "this module takes %zu bytes as samples, since %s. %s; or add bits=4 stereo to "
                 "accept the samples.",
                 (size_t)out->data->len, sound_reason_text(reason), cures[reason]);
    }
}

// Returns the gain.
static uint32_t add_module(job *j, const request *r, bytes file, blob *out, asset_sound *head) {
    bool wants_score = is_music(r) && !r->exact && !r->has_loop_points;
    uint32_t gain = wants_score ? add_score(j, r, file, out, head) : 0;
    if (gain == 0) {
        song s = play_song(j, r, file, false);
        add_sampled_song(j, r, &s, out, head);
        warn_of_sampling(j, r, out, head->reason);
    }
    return gain > 0 ? gain : SOUND_GAIN_ONE;
}

// ---- The record

static uint32_t hash_of(job *j, const blob *out) {
    const char *digest = job_digest(j, (bytes){(const uint8_t *)out->data->str, out->data->len});
    return asset_hash(digest);
}

void compile_sound(job *j, const request *r, bytes file, blob *out) {
    asset_sound head = {0};
    uint32_t gain = SOUND_GAIN_ONE;
    blob_add(out, NULL, 1, sizeof head);
    pcm c = {0};
    if (!decode_pcm(j, file, r->stereo ? 2 : 1, &c)) {
        gain = add_module(j, r, file, out, &head);
    } else if (c.instants == 0) {
        job_refuse(j, "the sound has no samples. Export it again.");
    } else {
        add_streams(j, r, &c, choose_loop(j, r, &c, should_repeat(r)), out, &head);
    }
    blob_set_head(out, &head, sizeof head);
    head.track = sound_track(hash_of(j, out), gain);
    blob_set_head(out, &head, sizeof head);
}
