#include "tools/assets/sound/stream.h"

#include <math.h>

#include <samplerate.h>

#include "format/sound.h"
#include "tools/assets/sound/blocks.h"

enum {
    // A loop that does not come to a whole number of units is stretched until it does. From this
    // many samples, and this many units, that hardly moves its pitch.
    LEAST_STRETCHED = 4096,
    LEAST_STRETCHED_UNITS = 512,
    TAIL = LEAST_STRETCHED_UNITS * SOUND_BLOCK_SAMPLES, // samples, of a loop that is twice as long
    FILTER_REACH = 48, // samples at the lower rate, over which the resampler spreads a step
    CHUNK = 128 * SOUND_BLOCK_SAMPLES,
};

// The fewest samples from one address that a voice can start at to the next, and their bytes.
static size_t unit_samples(int bits) {
    return bits == 4 ? SOUND_BLOCK_SAMPLES : 16 / (size_t)bits;
}

static size_t unit_bytes(int bits) {
    return bits == 4 ? SOUND_BLOCK_BYTES : 2;
}

static size_t round_up(double samples, size_t unit) {
    return (size_t)ceil(samples / (double)unit - 1e-9) * unit;
}

static bool is_resampled(const stream_layout *layout) {
    return layout->ratio != 1 || layout->tail > 0;
}

// Only a short loop is stored several times over: until it is as long as the mixer needs, and
// either fits or can be stretched. After resampling, the loop starts late enough that the resampler
// has forgotten what came before it.
stream_layout stream_lay_out(const pcm *c, double ratio, int bits) {
    size_t unit = unit_samples(bits);
    if (!c->loops) {
        return (stream_layout){bits, ratio, .end = round_up((double)c->instants * ratio, unit)};
    }
    double once = (double)(c->loop_end - c->loop_start) * ratio / (double)unit;
    double least = (double)SOUND_LEAST_LOOP_BYTES / (double)unit_bytes(bits);
    double stretchable = (double)MAX(LEAST_STRETCHED / unit, LEAST_STRETCHED_UNITS);
    double times = ceil(least / once);
    while (fmod(times * once, 1) != 0 && times * once < stretchable) {
        times++;
    }
    double units = round(times * once);
    size_t length = (size_t)units * unit;
    double gained = (units - times * once) * (double)unit;
    stream_layout layout = {.bits = bits, .ratio = ratio};
    if (gained != 0 && length >= 2 * (size_t)TAIL) {
        layout.tail = TAIL;
        layout.tail_ratio = ratio * TAIL / (TAIL - gained);
    } else {
        layout.ratio *= units / (times * once);
    }
    double settling = is_resampled(&layout) ? FILTER_REACH * MAX(layout.ratio, 1) : 0;
    layout.loop = round_up((double)c->loop_start * layout.ratio + settling, unit);
    layout.end = layout.loop + length;
    return layout;
}

uint32_t stream_offset(const stream_layout *layout, size_t sample) {
    return (uint32_t)(sample / unit_samples(layout->bits) * unit_bytes(layout->bits));
}

// ---- Resampling

typedef struct {
    job *job;
    SRC_STATE *state; // NULL if the rate stays
    pcm_reader reader;
    float input[2 * PCM_BLOCK];
} resampler;

static long feed(void *user, float **data) {
    resampler *r = user;
    pcm_read(&r->reader, r->input, PCM_BLOCK);
    *data = r->input;
    return PCM_BLOCK;
}

static void delete_state(void *state) {
    src_delete(state);
}

static void resample(resampler *r, double ratio, float *to, size_t instants) {
    if (!r->state || instants == 0) {
        pcm_read(&r->reader, to, instants);
    } else if (src_set_ratio(r->state, ratio) != 0 || // at once, where it would glide
               src_callback_read(r->state, ratio, (long)instants, to) != (long)instants) {
        job_refuse(r->job, "cannot resample this: %s. Save it at %d Hz.",
                   src_strerror(src_error(r->state)), SOUND_RATE);
    }
}

// ---- Storing

static int16_t quantize(double sample, int bits) {
    double top = 1 << (bits - 1);
    return (int16_t)lrint(CLAMP(sample * top, -top, top - 1));
}

static void store_plain(const int16_t *samples, size_t count, int bits, uint8_t *to) {
    for (size_t i = 0; i < count; i++) {
        *to++ = (uint8_t)samples[i];
        if (bits == 16) {
            *to++ = (uint8_t)((uint16_t)samples[i] >> 8);
        }
    }
}

// A voice may come to the loop's first block, or to a cue's, from elsewhere.
static void store_blocks(block_encoder *encoder, const int16_t *samples, size_t count,
                         const stream_layout *layout, size_t first, uint8_t *to) {
    for (size_t i = 0; i < count; i += SOUND_BLOCK_SAMPLES, to += SOUND_BLOCK_BYTES) {
        bool entered =
            first + i == layout->loop || stream_offset(layout, first + i) % SOUND_CUE_BYTES == 0;
        block_encode(encoder, &samples[i], entered, to);
    }
}

void stream_write(job *j, const pcm *c, const stream_layout *layout, double gain, uint8_t *to) {
    size_t mark = job_mark(j);
    resampler *r = job_alloc(j, 1, sizeof *r);
    *r = (resampler){.job = j, .reader = {c, 0}};
    if (is_resampled(layout)) {
        int error = 0;
        r->state = job_own(j, src_callback_new(feed, SRC_SINC_MEDIUM_QUALITY, c->sides, &error, r),
                           delete_state);
    }
    block_encoder encoders[2] = {0};
    for (size_t done = 0; done < layout->end; done += CHUNK) {
        job_progress(j, "converting", done, layout->end);
        size_t count = MIN(layout->end - done, CHUNK);
        float instants[2 * CHUNK];
        size_t tail_start = layout->end - layout->tail;
        size_t steady = CLAMP(tail_start, done, done + count) - done;
        resample(r, layout->ratio, instants, steady);
        resample(r, layout->tail_ratio, &instants[steady * (size_t)c->sides], count - steady);
        for (int side = 0; side < c->sides; side++) {
            int16_t samples[CHUNK] = {0};
            for (size_t i = 0; i < count; i++) {
                samples[i] =
                    quantize(instants[i * c->sides + side] * gain, layout->bits == 8 ? 8 : 16);
            }
            uint8_t *at = to + stream_offset(layout, side * layout->end + done);
            if (layout->bits == 4) {
                store_blocks(&encoders[side], samples, count, layout, done, at);
            } else {
                store_plain(samples, count, layout->bits, at);
            }
        }
    }
    job_release(j, mark);
}
