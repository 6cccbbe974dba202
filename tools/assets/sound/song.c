#include "tools/assets/sound/song.h"

#include <string.h>

#include <libopenmpt/libopenmpt.h>

#include "tools/assets/sound/cut_short.h"
#include "tools/assets/sound/randomness.h"

enum {
    MAX_MINUTES_WITH_SILENCE = 60,
    JOINS_A_SECOND = 20, // the end of a loop fades into its start over 1/20 s
};

typedef struct {
    job *job;
    openmpt_module *module;
    pcm *sound;
    GArray *samples;
    size_t played;   // instants; those past sound->instants were silent, or were not kept
    size_t expected; // for the sign of progress
} player;

static void close_module(void *module) {
    openmpt_module_destroy(module);
}

static song_format format_of(openmpt_module *module) {
    static const struct {
        const char *name;
        song_format format;
    } formats[] = {{"mod", SONG_MOD}, {"m15", SONG_MOD}, {"stk", SONG_MOD}, // with 15 samples
                   {"xm", SONG_XM},   {"s3m", SONG_S3M}, {"it", SONG_IT}};
    const char *name = openmpt_module_get_metadata(module, "type");
    song_format format = SONG_OTHER;
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        format = g_strcmp0(name, formats[i].name) == 0 ? formats[i].format : format;
    }
    openmpt_free_string(name);
    return format;
}

static void set_length(player *p, size_t instants) {
    if (instants > PCM_MAX_INSTANTS) {
        job_refuse(p->job, "this lasts over %.0f seconds. Shorten it, and let it loop.",
                   PCM_MAX_INSTANTS / p->sound->rate);
    }
    g_array_set_size(p->samples, (guint)(2 * instants));
    p->sound->samples = (float *)p->samples->data;
    p->sound->instants = instants;
}

// Plays up to the next end of the song, and keeps what sounds before instant `keep`. Returns
// whether anything sounded.
static bool play_pass(player *p, size_t keep) {
    float samples[2 * PCM_BLOCK];
    pcm block = {.samples = samples, .sides = 2};
    size_t limit = p->played + (size_t)(MAX_MINUTES_WITH_SILENCE * 60 * p->sound->rate);
    bool sounded = false;
    while ((block.instants = openmpt_module_read_interleaved_float_stereo(
                p->module, (int32_t)p->sound->rate, PCM_BLOCK, samples)) > 0) {
        size_t sounding = pcm_sounding_instants(&block);
        sounded |= sounding > 0;
        if (sounding > 0 && p->played < keep) {
            set_length(p, p->played + sounding);
            memcpy(&p->sound->samples[2 * p->played], samples, 2 * sounding * sizeof *samples);
        }
        p->played += block.instants;
        if (p->played > limit) {
            job_refuse(p->job, "this lasts over %d minutes. Shorten it, and let it loop.",
                       MAX_MINUTES_WITH_SILENCE);
        }
        if (p->played >= keep) { // only its length matters now
            openmpt_module_set_render_param(p->module,
                                            OPENMPT_MODULE_RENDER_INTERPOLATIONFILTER_LENGTH, 1);
        }
        job_progress(p->job, "playing", p->played, MAX(p->expected, p->played));
    }
    return sounded;
}

// Makes the last instants of the loop turn into those before its start, so that the two ends meet.
static void join_loop(pcm *c) {
    size_t count = MIN((size_t)c->rate / JOINS_A_SECOND, c->loop_end - c->loop_start);
    count = MIN(count, c->loop_start);
    float *last = &c->samples[2 * (c->loop_end - count)];
    const float *before = &c->samples[2 * (c->loop_start - count)];
    for (size_t i = 0; i < 2 * count; i++) {
        last[i] += (before[i] - last[i]) * (float)(i + 1) / (float)(2 * count);
    }
}

// The second pass is the loop. Up to `seconds` of it are kept, and the loop begins that much later,
// so that notes which ring past the end of the song are not cut off.
static void find_loop(player *p, song *s, size_t seconds) {
    pcm *c = &s->sound;
    size_t first = p->played;
    size_t ring = s->end < first ? 0 : seconds * (size_t)c->rate;
    bool sounded = play_pass(p, first + ring);
    size_t second = p->played - first;
    s->restart = second > 0 && second < first ? first - second : 0;
    c->loops = (sounded || second == 0) && s->restart < s->end;
    if (c->loops) {
        ring = second > first ? 0 : MIN(ring, second); // a longer pass is not the same music
        c->loop_start = s->restart + ring;
        c->loop_end = s->end + ring;
        set_length(p, c->loop_end);
        if (ring > 0) {
            join_loop(c);
        }
    }
}

bool song_play(job *j, bytes file, song_options options, song *s) {
    *s = (song){.file = randomness_remove(j, file), .sound = {.sides = 2, .rate = options.rate}};
    openmpt_module *module = openmpt_module_create_from_memory2(
        s->file.data, s->file.size, openmpt_log_func_silent, NULL, NULL, NULL, NULL, NULL, NULL);
    if (!job_own(j, module, close_module)) {
        return false;
    }
    if (module_is_cut_short(s->file)) {
        job_warn(j,
                 "the file breaks off, and some of its music is missing. Copy or export it again.");
    }
    s->format = format_of(module);
    openmpt_module_ctl_set_text(module, "play.at_end", "continue");
    if (options.to_compare) {
        openmpt_module_set_render_param(module, OPENMPT_MODULE_RENDER_INTERPOLATIONFILTER_LENGTH,
                                        2);
    }
    double instants =
        MIN(openmpt_module_get_duration_seconds(module) * options.rate, PCM_MAX_INSTANTS);
    player p = {
        j, module, &s->sound, job_array(j, sizeof(float)), 0, (size_t)instants << options.loops};
    play_pass(&p, SIZE_MAX);
    s->full_length = p.played;
    s->end =
        pcm_is_rest(&s->sound, p.played - s->sound.instants) ? p.played : MAX(s->sound.instants, 1);
    set_length(&p, s->end);
    if (options.loops) {
        find_loop(&p, s, options.to_compare ? SONG_COMPARED_SECONDS + 1 : 1);
    }
    return true;
}
