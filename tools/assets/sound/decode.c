#include "tools/assets/sound/decode.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include <sndfile.h>

#include "tools/assets/sound/speakers.h"

enum { MAX_SECONDS = 600, LEAST_RATE = 1000, MOST_RATE = 384000, COMMENTS_WITHIN = 4 * MIB };

static void check_length(job *j, double instants, double rate) {
    if (instants > MAX_SECONDS * rate || instants > PCM_MAX_INSTANTS) {
        job_refuse(j,
                   "this lasts %.0f seconds, and the limit at its sample rate is %.0f. Shorten "
                   "it, and let it loop.",
                   instants / rate, MIN(MAX_SECONDS, PCM_MAX_INSTANTS / rate));
    }
}

// Sums of squared samples: the file's, as the mean of its channels, and the pcm's likewise.
typedef struct {
    double read, kept;
} energies;

// Appends instants of any number of channels as the sound's one or two.
static void append(pcm *out, GArray *samples, const float *block, size_t instants, int channels,
                   const speaker_shares *shares, energies *e) {
    g_array_set_size(samples, (guint)((out->instants + instants) * (size_t)out->sides));
    out->samples = (float *)samples->data;
    float *to = &out->samples[out->instants * (size_t)out->sides];
    for (size_t i = 0; i < instants; i++, to += out->sides) {
        for (int c = 0; c < channels; c++) {
            float sample = isfinite(*block) ? CLAMP(*block, -16, 16) : 0;
            block++;
            for (int side = 0; side < out->sides; side++) {
                to[side] += sample * shares[c].side[side];
            }
            e->read += sample * sample / (float)channels;
        }
        for (int side = 0; side < out->sides; side++) {
            e->kept += to[side] * to[side] / (float)out->sides;
        }
    }
    out->instants += instants;
}

typedef struct {
    bytes file;
    sf_count_t at;
} cursor;

static sf_count_t cursor_length(void *user) {
    return (sf_count_t)((cursor *)user)->file.size;
}

static sf_count_t cursor_tell(void *user) {
    return ((cursor *)user)->at;
}

static sf_count_t cursor_seek(sf_count_t offset, int from, void *user) {
    cursor *c = user;
    sf_count_t base = from == SEEK_END ? cursor_length(c) : c->at;
    return c->at = CLAMP(offset + (from == SEEK_SET ? 0 : base), 0, cursor_length(c));
}

static sf_count_t cursor_read(void *to, sf_count_t size, void *user) {
    cursor *c = user;
    size = CLAMP(size, 0, cursor_length(c) - c->at);
    memcpy(to, c->file.data + c->at, (size_t)size);
    c->at += size;
    return size;
}

static void close_sound(void *sound) {
    sf_close(sound);
}

// The number in a Vorbis comment such as LOOPSTART=44100, which libsndfile does not pass on; or 0.
// A comment is its length in four bytes and then its text.
static size_t comment_number(bytes file, const char *name) {
    size_t length = strlen(name);
    for (size_t at = 4; at + length < MIN(file.size, COMMENTS_WITHIN); at++) {
        const char *text = (const char *)&file.data[at];
        size_t size = file.data[at - 4];
        if (g_ascii_toupper(*text) == *name && g_ascii_strncasecmp(text, name, length) == 0 &&
            size > length && at + size <= file.size) {
            g_autofree char *digits = g_strndup(text + length, size - length);
            int64_t number = 0;
            return parse_integer(digits, 0, INT32_MAX, &number) ? (size_t)number : 0;
        }
    }
    return 0;
}

static void read_loop(SNDFILE *sound, const SF_INFO *info, bytes file, pcm *out) {
    SF_INSTRUMENT instrument = {0};
    int container = info->format & SF_FORMAT_TYPEMASK;
    if (sf_command(sound, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) &&
        instrument.loop_count > 0 && instrument.loops[0].mode != SF_LOOP_NONE) {
        out->loop_start = instrument.loops[0].start;
        out->loop_end = instrument.loops[0].end;
    } else if (container == SF_FORMAT_OGG || container == SF_FORMAT_FLAC) {
        size_t length = comment_number(file, "LOOPLENGTH=");
        out->loop_start = comment_number(file, "LOOPSTART=");
        out->loop_end = length ? out->loop_start + length : comment_number(file, "LOOPEND=");
    }
    out->loops = out->loop_start || out->loop_end;
    out->loop_end = out->loop_end ? MIN(out->loop_end, out->instants) : out->instants;
}

// libsndfile reads what there is of a file that has been cut short, and tells only its log. A WAV
// that was written to a pipe has the largest size in its header, and is whole.
static bool is_cut_short(SNDFILE *sound) {
    char log[4096] = "";
    sf_command(sound, SFC_GET_LOG_INFO, log, sizeof log);
    return g_regex_match_simple("^ *(data|SSND) : [0-9]{1,9} \\(should be|^Ogg.*ended unexpectedly",
                                log, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

bool decode_pcm(job *j, bytes file, int sides, pcm *out) {
    SF_VIRTUAL_IO io = {cursor_length, cursor_seek, cursor_read, NULL, cursor_tell};
    cursor *c = job_own(j, g_memdup2(&(cursor){file, 0}, sizeof(cursor)), g_free);
    SF_INFO info = {0};
    SNDFILE *sound = job_own(j, sf_open_virtual(&io, SFM_READ, &info, c), close_sound);
    if (!sound) {
        return false;
    }
    if (info.samplerate < LEAST_RATE || info.samplerate > MOST_RATE) {
        job_refuse(j, "the sample rate is %d Hz, and the limits are %d to %d. Resample it.",
                   info.samplerate, LEAST_RATE, MOST_RATE);
    }
    out->rate = info.samplerate;
    out->sides = MIN(sides, info.channels);
    size_t total = info.frames == SF_COUNT_MAX ? 0 : (size_t)info.frames;
    check_length(j, (double)total, out->rate);
    GArray *samples = job_array(j, sizeof(float));
    float *block = job_alloc(j, PCM_BLOCK * (size_t)info.channels, sizeof *block);
    const speaker_shares *shares = speakers_share_out(j, sound, &info, out->sides);
    energies e = {0};
    for (sf_count_t instants; (instants = sf_readf_float(sound, block, PCM_BLOCK)) > 0;) {
        append(out, samples, block, (size_t)instants, info.channels, shares, &e);
        check_length(j, (double)out->instants, out->rate);
        job_progress(j, "decoding", out->instants, MAX(total, out->instants));
    }
    if (sf_error(sound)) {
        job_refuse(j, "the sound is damaged after %zu samples (%s). Export it again.",
                   out->instants, sf_strerror(sound));
    }
    if (out->instants > 0 && is_cut_short(sound)) {
        job_warn(j, "the file breaks off after %.1f seconds. Copy or export it again.",
                 (double)out->instants / out->rate);
    }
    if (info.channels == 2 && e.kept < e.read / 10) {
        job_warn(j, "its two sides cancel out when they are mixed into one. Add stereo.");
    }
    read_loop(sound, &info, file, out);
    return true;
}
