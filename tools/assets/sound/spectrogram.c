#include "tools/assets/sound/spectrogram.h"

#include <math.h>

#include <kiss_fft.h>

#include "format/sound.h"

enum {
    WINDOW = 2048,                     // instants in a column: 65 ms, with a bin every 15 Hz
    LOWEST_BIN = 2,                    // 31 Hz
    HIGHEST_HERTZ = 8000,              // above this, interpolation matters more than the notes do
    BINS_PER_WIDENING = 17,            // a band is a semitone wide, or one bin where that is more
    MAX_HEIGHT = 256,                  // of which 168 are used
    PASSAGE = 2 * SOUND_RATE / WINDOW, // columns
};

struct spectrogram {
    size_t columns;
    size_t height; // bands of both sides
    float *power;  // by columns
};

static float power_of(kiss_fft_cpx a, kiss_fft_cpx b, float sign) {
    float real = a.r + sign * b.r;
    float imaginary = a.i - sign * b.i;
    return real * real + imaginary * imaginary;
}

// One transform serves both sides, with the left as its real part and the right as its imaginary.
static void add_column(GArray *powers, const kiss_fft_cpx *bins) {
    for (int bin = LOWEST_BIN; bin < HIGHEST_HERTZ * WINDOW / SOUND_RATE;) {
        float power[2] = {0};
        for (int end = bin + MAX(bin / BINS_PER_WIDENING, 1); bin < end; bin++) {
            power[0] += power_of(bins[bin], bins[WINDOW - bin], 1);
            power[1] += power_of(bins[bin], bins[WINDOW - bin], -1);
        }
        g_array_append_vals(powers, power, 2);
    }
}

spectrogram *spectrogram_new(job *j, spectrogram_source *source, void *user, size_t instants) {
    kiss_fft_cfg transform = job_own(j, kiss_fft_alloc(WINDOW, false, NULL, NULL), free);
    float taper[WINDOW];
    for (int i = 0; i < WINDOW; i++) {
        taper[i] = (float)sin(G_PI * (i + 0.5) / WINDOW);
    }
    GArray *powers = job_array(j, sizeof(float));
    size_t columns = instants / WINDOW + 1;
    for (size_t column = 0; column < columns; column++) {
        job_progress(j, "comparing", column, columns);
        float samples[WINDOW][2];
        kiss_fft_cpx tapered[WINDOW];
        kiss_fft_cpx bins[WINDOW];
        source(user, samples[0], WINDOW);
        for (int i = 0; i < WINDOW; i++) {
            tapered[i] = (kiss_fft_cpx){samples[i][0] * taper[i], samples[i][1] * taper[i]};
        }
        kiss_fft(transform, tapered, bins);
        add_column(powers, bins);
    }
    spectrogram *s = job_alloc(j, 1, sizeof *s);
    *s = (spectrogram){columns, powers->len / columns, (float *)powers->data};
    return s;
}

static double energy_of(const spectrogram *s) {
    double sum = 0;
    for (size_t i = 0; i < s->columns * s->height; i++) {
        sum += s->power[i];
    }
    return sum;
}

// The loudness of each band over some columns. The ear hears about the fourth root of a power, and
// nothing of a band that is 30 dB under the mean.
static void loudness_of(const spectrogram *s, size_t first, size_t columns, double scale,
                        float *loudness) {
    double mean = 0;
    for (size_t band = 0; band < s->height; band++) {
        float sum = 0;
        for (size_t column = first; column < MIN(first + columns, s->columns); column++) {
            sum += s->power[column * s->height + band];
        }
        loudness[band] = (float)(sum * scale);
        mean += loudness[band] / (double)s->height;
    }
    for (size_t band = 0; band < s->height; band++) {
        loudness[band] = sqrtf(sqrtf(loudness[band] + (float)mean / 1000));
    }
}

typedef struct {
    const spectrogram *original, *copy;
    double scale; // of the copy's powers
} couple;

// Sums over the bands: of the squared differences in loudness, and of the squares themselves.
typedef struct {
    double apart, together;
} sums;

static void add_sums(sums *s, couple c, size_t first, size_t columns) {
    float a[MAX_HEIGHT] = {0};
    float b[MAX_HEIGHT] = {0};
    loudness_of(c.original, first, columns, 1, a);
    loudness_of(c.copy, first, columns, c.scale, b);
    for (size_t band = 0; band < c.original->height; band++) {
        s->apart += (a[band] - b[band]) * (a[band] - b[band]);
        s->together += a[band] * a[band] + b[band] * b[band];
    }
}

// Two notes of one pitch beat against each other, and no two players agree on just when. Over a
// passage that evens out, so a passage can be held to a closer limit than the detail.
difference spectrogram_compare(const spectrogram *original, const spectrogram *copy) {
    double energy = energy_of(copy);
    couple c = {original, copy, energy > 0 ? energy_of(original) / energy : 1};
    difference d = {.gain = sqrt(c.scale)};
    sums detail = {0};
    for (size_t column = 0; column < original->columns; column++) {
        add_sums(&detail, c, column, 1);
    }
    if (detail.together == 0) {
        return d;
    }
    d.detail = sqrt(detail.apart / detail.together);

    // A passage counts as at least a quarter as loud as is usual, so that the last traces of a note
    // in a pause do not decide the matter.
    double least = detail.together / (double)original->columns * sqrt(PASSAGE) / 4;
    for (size_t first = 0; first < original->columns; first += PASSAGE / 2) {
        sums passage = {0};
        size_t last_whole = MAX(original->columns, PASSAGE) - PASSAGE;
        add_sums(&passage, c, MIN(first, last_whole), PASSAGE);
        d.passage = MAX(d.passage, sqrt(passage.apart / MAX(passage.together, least)));
    }
    return d;
}

bool difference_is_slight(difference d) {
    return d.detail <= 0.18 && d.passage <= 0.08;
}
