#include "tests/sound/tune.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <glib.h>

enum { ROWS = 64, SPEED = 3, TEMPO = 125, VOLUME = 48, NO_NOTE = -1 };
enum { SQUARE, STRUCK, SAMPLES };

static const int lengths[SAMPLES] = {32, 3000};

static uint8_t file[32768];
static size_t end; // of the last thing put there

static void put(size_t at, int size, uint32_t value) {
    for (int i = 0; i < size; i++) {
        file[at + i] = (uint8_t)(value >> 8 * i);
    }
    end = at + size;
}

static void put_high_first(size_t at, uint32_t value) {
    put(at, 2, GUINT16_SWAP_LE_BE(value));
}

static void put_text(size_t at, const char *text) {
    for (; *text; text++) {
        put(at++, 1, (uint8_t)*text);
    }
}

static void put_sample(size_t at, int sample, int size, int offset) {
    for (int i = 0; i < lengths[sample]; i++) {
        double struck = 120 * sin(i * 0.9 + 6 * sin(i * 0.31)) * (1 - (double)i / lengths[STRUCK]);
        int level = sample == STRUCK ? (int)struck : i < 12 ? 100 : -60;
        put(at + i * size, size, (uint32_t)(level + offset) << 8 * (size - 1));
    }
}

static int sample_of(tune t, int channel) {
    return channel == t.channels - 1 ? STRUCK : SQUARE;
}

// In semitones above the C below middle C.
static int note_of(tune t, int pattern, int row, int channel) {
    static const int figure[] = {0, 7, 4, 9, 2};
    int line = t.in_unison >> channel & 1 ? 0 : channel;
    int every = 3 + line % 4;
    if (t.silenced >> channel & 1 || row % every != 0) {
        return NO_NOTE;
    }
    return t.semitones + line * 7 % 24 + figure[(row / every + pattern + line / 4) % 5];
}

static void put_mod(tune t) {
    enum { HEADERS = 20, ORDERS = 950, PATTERNS = 1084, ROW = 16 };
    for (int i = 0; i < SAMPLES; i++) {
        put_high_first(HEADERS + 30 * i + 22, lengths[i] / 2);
        put(HEADERS + 30 * i + 25, 1, VOLUME);
        put_high_first(HEADERS + 30 * i + 28, i == SQUARE ? lengths[i] / 2 : 1);
    }
    put(ORDERS, 4, 2 | 1 << 24);
    put_text(PATTERNS - 4, "M.K.");
    for (int i = 0; i < 2 * ROWS * 4; i++) {
        int note = note_of(t, i / 4 / ROWS, i / 4 % ROWS, i % 4);
        if (note != NO_NOTE) {
            put_high_first(PATTERNS + 4 * i, lround(856 * exp2(-note / 12.0)));
            put(end, 1, (sample_of(t, i % 4) + 1) << 4);
        }
    }
    file[PATTERNS + 2] |= 0xF;
    file[PATTERNS + 3] = SPEED;
    file[PATTERNS + 6] |= 0xF;
    file[PATTERNS + 7] = TEMPO + t.extra_tempo;
    file[PATTERNS + 2 * ROWS * ROW - 2] |= 0xB; // back to the second pattern
    put(PATTERNS + 2 * ROWS * ROW - 1, 1, 1);
    put_sample(end, SQUARE, 1, 0);
    put_sample(end, STRUCK, 1, 0);
}

// S3M and IT both point to their parts, which go at fixed places here.
enum { HEADERS = 0x200, HEADER = 0x80, PATTERNS = 0x400, PATTERN = 0x1800, WAVES = 0x5000 };
enum { SET_SPEED = 1, JUMP = 2, SET_TEMPO = 20, SET_FILTER = 26 }; // effects A, B, T and Z
enum { VIBRATO = 8, SPECIAL = 19 };                                // H and S

static void put_s3m_pattern(tune t, int pattern) {
    size_t start = PATTERNS + pattern * PATTERN;
    put(start, 2, 0);
    for (int row = 0; row < ROWS; row++) {
        for (int channel = 0; channel < t.channels; channel++) {
            int note = note_of(t, pattern, row, channel);
            if (note != NO_NOTE) {
                put(end, 1, 0x20 | channel);
                put(end, 1, (3 + note / 12) << 4 | note % 12);
                put(end, 1, sample_of(t, channel) + 1);
            }
        }
        if (pattern == 1 && row == ROWS - 1) {
            put(end, 3, 0x80 | JUMP << 8 | 1 << 16);
        }
        put(end, 1, 0);
    }
    put(start, 2, end - start);
}

static void put_s3m(tune t) {
    put(0x1C, 2, 0x101A);
    put(0x20, 2, 2); // orders, samples and patterns
    put(end, 4, SAMPLES | 2 << 16);
    put(0x28, 4, 0x1320 | 2 << 16); // the version, and unsigned samples
    put_text(0x2C, "SCRM");
    put(0x30, 4, 64 | SPEED << 8 | (TEMPO + t.extra_tempo) << 16 | 0xB0U << 24);
    for (int channel = 0; channel < 32; channel++) {
        put(0x40 + channel, 1, channel < t.channels ? channel % 2 * 8 + channel / 2 : 0xFF);
    }
    put(0x60, 2, 1 << 8);
    for (int i = 0; i < 2; i++) {
        put(0x62 + 2 * i, 2, (HEADERS + i * HEADER) / 16);
        put(0x66 + 2 * i, 2, (PATTERNS + i * PATTERN) / 16);
        put_s3m_pattern(t, i);
        size_t header = HEADERS + i * HEADER;
        put(header, 1, 1);
        put(header + 0x0E, 2, (WAVES + i * HEADER) / 16);
        put(header + 0x10, 4, lengths[i]);
        put(header + 0x18, 4, lengths[i]);
        put(header + 0x1C, 4, VOLUME | (i == SQUARE) << 24);
        put(header + 0x20, 4, 8363);
        put_text(header + 0x4C, "SCRS");
        put_sample(WAVES + i * HEADER, i, 1, 128);
    }
}

static void put_it_effect(int channel, int effect, int value) {
    put(end, 4, (0x81 + channel) | 8 << 8 | effect << 16 | (uint32_t)value << 24);
}

// Pattern 2 cuts every note, and is as slow as can be.
static void put_it_pattern(tune t, int pattern) {
    size_t start = PATTERNS + pattern * PATTERN;
    put(start + 2, 2, ROWS);
    put(start + 4, 4, 0);
    for (int row = 0; row < ROWS; row++) {
        for (int channel = 0; channel < t.channels; channel++) {
            int note = note_of(t, pattern, row, channel);
            if (pattern == 2 && row == 0) {
                put(end, 3, (0x81 + channel) | 1 << 8 | 254 << 16);
            } else if (pattern < 2 && note != NO_NOTE) {
                put(end, 3, (0x81 + channel) | (t.filtered ? 11 : 3) << 8 | (48 + note) << 16);
                put(end, 1, sample_of(t, channel) + 1);
                put(end, t.filtered ? 2 : 0, SET_FILTER | 20 << 8);
            }
        }
        if (t.wavers && row % 3 != 0) {
            put_it_effect(0, row == 1 ? SPECIAL : VIBRATO, 0x33);
        }
        if (pattern == 2 && row == 0) {
            put_it_effect(t.channels, SET_SPEED, 240);
            put_it_effect(t.channels + 1, SET_TEMPO, 32);
        } else if (pattern == 1 && row == ROWS - 1 && !t.tails_off) {
            put_it_effect(t.channels, JUMP, 1);
        }
        put(end, 1, 0);
    }
    put(start, 2, end - start - 8);
}

static void put_it(tune t) {
    put_text(0, "IMPM");
    put(0x20, 2, 4); // orders, no instruments, samples and patterns
    put(0x24, 4, SAMPLES | 3 << 16);
    put(0x28, 4, 0x0214 | 0x0214 << 16);
    put(0x2C, 2, 9); // stereo, and linear slides
    put(0x30, 4, 128 | 48 << 8 | SPEED << 16 | (uint32_t)(TEMPO + t.extra_tempo) << 24);
    put(0x34, 1, 128);
    for (int channel = 0; channel < 64; channel++) {
        put(0x40 + channel, 1, channel % 2 ? 48 : 16);
        put(0x80 + channel, 1, 64);
    }
    put(0xC0, 4, 1 << 8 | (t.tails_off ? 2 : 255) << 16 | 255U << 24);
    for (int i = 0; i < 3; i++) {
        put(0xCC + 4 * i, 4, PATTERNS + i * PATTERN);
        put_it_pattern(t, i);
    }
    for (int i = 0; i < SAMPLES; i++) {
        size_t header = HEADERS + i * HEADER;
        bool wide = t.to_and_fro && i == SQUARE;
        put(0xC4 + 4 * i, 4, header);
        put_text(header, "IMPS");
        put(header + 0x11, 3, 64 | (wide ? 0x53 : i == SQUARE ? 0x11 : 1) << 8 | VOLUME << 16);
        put(header + 0x2E, 1, 1); // signed
        put(header + 0x30, 4, lengths[i]);
        put(header + 0x38, 4, lengths[i]);
        put(header + 0x3C, 4, 8363);
        put(header + 0x48, 4, WAVES + i * HEADER);
        put(header + 0x4C, 4, t.wavers ? 0x03FF2020 : 0);
        put_sample(WAVES + i * HEADER, i, 1 + wide, 0);
    }
}

void tune_write(const char *path, tune t) {
    memset(file, 0, sizeof file);
    t.channels = t.channels ? t.channels : 4;
    (g_str_has_suffix(path, ".mod")   ? put_mod
     : g_str_has_suffix(path, ".s3m") ? put_s3m
                                      : put_it)(t);
    FILE *to = fopen(path, "wb");
    if (!to || fwrite(file, end - t.bytes_lost, 1, to) != 1 || fclose(to) != 0) {
        abort();
    }
}
