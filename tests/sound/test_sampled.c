// Sampled sound: its formats, loops, silence and quality.
#include "tests/assets/scratch_game.h"

#include <math.h>

#include <sndfile.h>

#include "common/file.h"
#include "tests/sound/listen.h"

enum { WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16 };

typedef struct {
    int format, rate, channels, instants;
    double hertz;
    int loop_start, loop_end;
    int silence; // instants after it
} tone;

// A second channel is half as loud as the first.
static void write_tone(const char *path, tone t) {
    SF_INFO info = {.samplerate = t.rate, .channels = t.channels, .format = t.format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_non_null(file);
    SF_INSTRUMENT loop = {.loop_count = 1,
                          .loops = {{SF_LOOP_FORWARD, t.loop_start, t.loop_end, 0}}};
    if (t.loop_end) {
        sf_command(file, SFC_SET_INSTRUMENT, &loop, sizeof loop);
    }
    for (int i = 0; i < t.instants; i++) {
        double wave = sin(2 * G_PI * t.hertz * i / t.rate);
        sf_writef_double(file, (double[]){wave / 2, wave / 4}, 1);
    }
    for (int i = 0; i < t.silence; i++) {
        sf_writef_double(file, (double[2]){0}, 1);
    }
    sf_close(file);
}

static uint32_t bytes_of(const asset_sound *s) {
    return s->form == SOUND_16_BITS ? 2 : 1;
}

static uint32_t length_of(const asset_sound *s) {
    return (s->end - s->start) / bytes_of(s);
}

static double rate_of(const asset_sound *s) {
    return 31500.0 * s->pitch / 4096;
}

// Sample n of the stream that a voice plays, from -1 to 1.
static double sample(const asset_sound *s, uint32_t side, uint32_t n) {
    uint32_t at = s->start + n * bytes_of(s);
    at = at < s->end ? at : s->loop + (at - s->loop) % (s->end - s->loop);
    const uint8_t *bytes = (const uint8_t *)s + at + side;
    return bytes_of(s) == 2 ? (int16_t)(bytes[0] | bytes[1] << 8) / 32768.0
                            : (int8_t)bytes[0] / 128.0;
}

// From the rising zero crossings between two samples.
static double hertz_of(const asset_sound *s, uint32_t from, uint32_t to) {
    uint32_t first = 0;
    uint32_t last = 0;
    int cycles = -1;
    for (uint32_t n = from; n < to; n++) {
        if (sample(s, 0, n) < 0 && sample(s, 0, n + 1) >= 0) {
            first = ++cycles ? first : n;
            last = n;
        }
    }
    return cycles * rate_of(s) / (last - first);
}

TEST(every_format_keeps_pitch_and_length) {
    const int formats[] = {
        SF_FORMAT_WAV | SF_FORMAT_PCM_U8,   WAV,
        SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, SF_FORMAT_WAV | SF_FORMAT_PCM_32,
        SF_FORMAT_WAV | SF_FORMAT_FLOAT,    SF_FORMAT_WAV | SF_FORMAT_DOUBLE,
        SF_FORMAT_WAV | SF_FORMAT_ULAW,     SF_FORMAT_FLAC | SF_FORMAT_PCM_24,
        SF_FORMAT_OGG | SF_FORMAT_VORBIS,   SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
    };
    const int rates[] = {8000, 22050, 44100, 96000};
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(formats); i++) {
        bool mp3 = (formats[i / 4] & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
        int rate = mp3 ? MIN(rates[i % 4], 48000) : rates[i % 4];
        write_tone("a",
                   (tone){formats[i / 4], rate, 1 + (int)(i + i / 4) % 2, rate / 2, 440, 0, 0, 0});
        const asset_sound *s = build("sound s a");
        assert_float_equal(hertz_of(s, 1000, 14000), 440, 0.5);
        assert_in_range(length_of(s), 15750, 15751);
        assert_in_range(s->lines, 15750, 15751);
        assert_false(s->repeats);
    }
}

TEST(options_trade_quality_for_flash) {
    write_tone("a.wav", (tone){WAV, 44100, 2, 44100, 441, 0, 0, 0});
    const asset_sound *s = build("sound s a.wav rate=15750 bits=8 volume=50");
    assert_int_equal(s->pitch, 2048);
    assert_int_equal(s->end - s->start, 15750);
    assert_float_equal(sample(s, 0, 9), 0.375 / 2, 0.01);
    s = build("sound s a.wav stereo");
    assert_float_equal(sample(s, 0, 18), 0.5, 0.01);
    assert_float_equal(sample(s, s->right, 18), 0.25, 0.01);
    assert_float_equal(sample(build("sound s a.wav volume=1000"), 0, 18), 1, 0.001);
}

// Which sides of `stereo` play a file in which only this channel sounds: 'L', 'R', or 'C' for both.
static char place_of(int format, int channels, int *speakers, int channel) {
    SNDFILE *file = sf_open(
        "a", SFM_WRITE, &(SF_INFO){.samplerate = 31500, .channels = channels, .format = format});
    assert_true(!speakers || sf_command(file, SFC_SET_CHANNEL_MAP_INFO, speakers,
                                        channels * (int)sizeof *speakers));
    for (int i = 0; i < 3000; i++) {
        double instant[8] = {0};
        instant[channel] = sin(i / 50.0) / 2;
        sf_writef_double(file, instant, 1);
    }
    sf_close(file);
    const asset_sound *s = build("sound s a stereo");
    double left = sample(s, 0, 1650);
    double right = sample(s, s->right, 1650);
    assert_true(left + right > 0.1);
    return left > 10 * right           ? 'L'
           : right > 10 * left         ? 'R'
           : fabs(left - right) < 0.01 ? 'C'
                                       : '?';
}

TEST(surround_sound_keeps_each_speaker_on_its_side_and_the_centre_on_both) {
    int named[] = {SF_CHANNEL_MAP_LEFT, SF_CHANNEL_MAP_RIGHT, SF_CHANNEL_MAP_CENTER,
                   SF_CHANNEL_MAP_REAR_CENTER};
    const struct {
        int format, *speakers;
        const char *places;
    } cases[] = {{WAV, NULL, "LRCCLR"},
                 {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, NULL, "LRCCLRLR"},
                 {SF_FORMAT_OGG | SF_FORMAT_VORBIS, NULL, "LCRLRC"},
                 {SF_FORMAT_WAVEX | SF_FORMAT_PCM_16, named, "LRCC"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int channels = (int)strlen(cases[i].places);
        for (int c = 0; c < channels; c++) {
            assert_int_equal(place_of(cases[i].format, channels, cases[i].speakers, c),
                             cases[i].places[c]);
        }
    }
}

// A pure tone obeys x[n-1] + x[n+1] = 2 cos(w) x[n], and a click breaks that.
static void assert_seamless(const asset_sound *s, double hertz) {
    assert_true(s->repeats);
    assert_true(s->end - s->loop >= SOUND_LEAST_LOOP_BYTES);
    assert_int_equal((s->start | s->loop | s->end) & 1, 0);
    double twice_cosine = 2 * cos(2 * G_PI * hertz / rate_of(s));
    for (uint32_t n = 200; n < 3 * length_of(s); n++) {
        assert_float_equal(sample(s, 0, n - 1) + sample(s, 0, n + 1),
                           twice_cosine * sample(s, 0, n), bytes_of(s) == 2 ? 0.0005 : 0.02);
    }
    assert_float_equal(hertz_of(s, 200, 30000), hertz, 0.3);
}

TEST(loops_join_without_a_click) {
    write_tone("a.wav", (tone){WAV, 44100, 1, 9025, 441, 1025, 1125, 0});
    assert_seamless(build("sound s a.wav"), 441);
    assert_seamless(build("sound s a.wav bits=8 rate=11025"), 441);
    assert_seamless(build("sound s a.wav loop=25"), 441);
    assert_false(((const asset_sound *)build("music s a.wav once"))->repeats);
    assert_refused("sound s a.wav loop=5-9999", "5 to 9999, and the sound has 9025");

    write_tone("a.wav", (tone){WAV, 31500, 1, 63, 500, 0, 0, 0});
    assert_seamless(build("music s a.wav bits=8"), 500);
}

TEST(a_long_loop_keeps_time_with_its_source_until_its_tail) {
    write_tone("a.wav",
               (tone){WAV, 44100, 1, 100000, 441, 0, 0, 0}); // 71,428.6 samples, once stored
    const asset_sound *s = build("music s a.wav exact");
    assert_seamless(s, 441);
    for (uint32_t n = 200; n < 56000; n++) {
        assert_float_equal(sample(s, 0, n), sin(2 * G_PI * 441 * n / 31500) / 2, 0.001);
    }
}

TEST(flac_comments_give_loop_points) {
    const char *const title = "0123456789";
    SF_INFO info = {
        .samplerate = 31500, .channels = 1, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open("a.flac", SFM_WRITE, &info);
    sf_set_string(file, SF_STR_TITLE, title);
    sf_write_short(file, (short[9000]){0}, 9000);
    sf_close(file);
    // libsndfile cannot write such a comment, so it takes the place of one as long.
    FILE *raw = fopen("a.flac", "r+");
    char head[256];
    assert_int_equal(fread(head, 1, sizeof head, raw) > 100, true);
    long at = 0;
    while (at < 200 && memcmp(head + at, title, strlen(title)) != 0) {
        at++;
    }
    fseek(raw, at - (long)strlen("title="), SEEK_SET);
    fputs("LOOPSTART=001234", raw);
    fclose(raw);
    const asset_sound *s = build("sound s a.flac");
    assert_true(s->repeats);
    assert_int_equal(s->loop - s->start, 2 * 1234);
}

// Decibels of a tone over all else, once the best fit of its strength and phase is taken away.
static double purity(const asset_sound *s, double hertz, size_t from, size_t to) {
    const float *heard = listen_to(s, built.costs[0].flash, to);
    double fit[2] = {0};
    double all = 0;
    for (size_t i = from; i < to; i++) {
        double angle = 2 * G_PI * hertz * (double)i / SOUND_RATE;
        fit[0] += heard[2 * i] * cos(angle);
        fit[1] += heard[2 * i] * sin(angle);
        all += (double)heard[2 * i] * heard[2 * i];
    }
    double tone_energy = 2 * (fit[0] * fit[0] + fit[1] * fit[1]) / (double)(to - from);
    return 10 * log10(tone_energy / fabs(all - tone_energy));
}

TEST(a_tone_stored_at_8_khz_is_30_db_over_its_distortion) {
    write_tone("a.wav", (tone){WAV, 8000, 1, 16000, 1000, 0, 0, 0});
    assert_true(purity(build("sound s a.wav rate=8000"), 1000, 3150, 34650) > 30);
}

TEST(music_takes_a_megabyte_a_minute_and_effects_stay_exact) {
    write_tone("a.wav", (tone){WAV, 31500, 2, 3 * 31500, 1000, 0, 0, 0});
    const asset_sound *s = build("music s a.wav");
    assert_int_equal(s->end - s->start, 1008000 / 20);
    assert_true(purity(s, 1000, 0, 31500) > 40);
    assert_matches(built.costs[0].note, "^4-bit samples, mono, 3.0 s, repeats$");
    assert_int_equal(((const asset_sound *)build("sound s a.wav bits=4"))->form, SOUND_BLOCKS);
    const char *exact[] = {"sound s a.wav stereo", "music s a.wav stereo exact",
                           "music s a.wav stereo bits=16"};
    short file[2 * 1000];
    SNDFILE *source = sf_open("a.wav", SFM_READ, &(SF_INFO){0});
    sf_readf_short(source, file, 1000);
    sf_close(source);
    for (size_t i = 0; i < G_N_ELEMENTS(exact); i++) {
        s = build(exact[i]);
        const float *heard = listen_to(s, built.costs[0].flash, 1000);
        for (size_t n = 0; n < G_N_ELEMENTS(file); n++) {
            assert_int_equal(lrintf(heard[n] * 32768), file[n]);
        }
    }
    assert_refused("music s a.wav exact bits=4", "cannot be exact");
}

// The mixer wraps a sample that overflows, which would be a crack as loud as can be.
TEST(blocks_do_not_wrap_at_full_scale) {
    write_tone("a.wav", (tone){WAV, 31500, 1, 31500, 3001, 0, 0, 0});
    float exact[2 * 31500];
    const asset_sound *s = build("sound s a.wav volume=1000");
    memcpy(exact, listen_to(s, built.costs[0].flash, 31500), sizeof exact);
    s = build("sound s a.wav volume=1000 bits=4");
    const float *heard = listen_to(s, built.costs[0].flash, 31500);
    for (size_t i = 0; i < G_N_ELEMENTS(exact); i += 2) {
        assert_float_equal(heard[i], exact[i], 0.5);
    }
}

TEST(a_loop_of_blocks_joins_and_is_the_same_each_time_round) {
    write_tone("a.wav", (tone){WAV, 44100, 1, 30000, 441, 1025, 25025, 0});
    const asset_sound *s = build("music s a.wav");
    size_t loop = s->lines - s->loop_line;
    const float *heard = listen_to(s, built.costs[0].flash, s->lines + 2 * loop);
    assert_memory_equal(&heard[2 * s->loop_line], &heard[2 * s->lines], 2 * loop * sizeof *heard);
    double hertz = 240.0 * SOUND_RATE / (double)loop;
    assert_float_equal(hertz, 441, 0.5);
    assert_true(purity(s, hertz, s->lines - 500, s->lines + 500) > 30);
}

TEST(a_loop_that_does_not_fit_is_not_stored_twice) {
    write_tone("a.wav", (tone){WAV, 31500, 1, 100001, 441, 0, 0, 0});
    const asset_sound *s = build("music s a.wav bits=8");
    assert_in_range(s->end - s->start, 100000, 100200);
    s = build("music s a.wav");
    assert_in_range(s->lines, 100000, 100200);
}

TEST(silence_at_the_end_is_stored_only_as_a_rest_in_a_loop) {
    write_tone("rest.wav", (tone){WAV, 31500, 1, 3150, 441, 0, 0, 31500});
    write_tone("long.wav", (tone){WAV, 31500, 1, 3150, 441, 0, 0, 5 * 31500});
    const struct {
        const char *line;
        uint32_t stored, lasts;
    } cases[] = {{"sound s rest.wav", 3150, 34650},
                 {"sound s long.wav", 3150, 3150},
                 {"music s rest.wav exact", 34650, 34650},
                 {"music s long.wav exact", 3150, 3150},
                 {"sound s long.wav loop", 160650, 160650}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const asset_sound *s = build(cases[i].line);
        assert_int_equal(length_of(s), cases[i].stored);
        assert_int_equal(s->lines, cases[i].lasts);
    }
}

TEST(bad_sounds_are_refused) {
    write_text("a.wav", "not a sound");
    assert_refused("sound s a.wav", "a.wav: this is not a WAV");
    write_tone("a.wav", (tone){WAV, 8000, 1, 0, 440, 0, 0, 0});
    assert_refused("sound s a.wav", "no samples");
    write_tone("a.wav", (tone){WAV, 1000, 1, 260000, 100, 0, 0, 0});
    assert_refused("sound s a.wav", "260 seconds need 16380000 bytes.*bits=8");
}

TEST(an_ogg_is_whole_with_a_tag_after_it_and_cut_short_without_its_last_page) {
    const int codecs[] = {SF_FORMAT_VORBIS, SF_FORMAT_OPUS};
    for (size_t i = 0; i < G_N_ELEMENTS(codecs); i++) {
        write_tone("a", (tone){SF_FORMAT_OGG | codecs[i], 8000, 2, 80000, 440, 0, 0, 0});
        uint32_t length = length_of(build("sound s a"));
        g_autoptr(GString) file = file_read("a", 1 << 20);
        size_t last_page = file->len - 4;
        while (memcmp(file->str + last_page, "OggS", 4) != 0) {
            last_page--;
        }
        g_string_append_printf(file, "TAG%-125s", "a title");
        write_bytes("a", file->str, file->len);
        assert_int_equal(length_of(build("sound s a")), length);
        assert_string_equal(messages, "");
        write_bytes("a", file->str, last_page);
        build("sound s a");
        assert_matches(messages, "breaks off after");
    }
}

TEST(a_sound_that_would_be_lost_is_warned_of) {
    const int formats[] = {WAV, SF_FORMAT_AIFF | SF_FORMAT_PCM_16,
                           SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        write_tone("a", (tone){formats[i], 8000, 2, 80000, 440, 0, 0, 0});
        build("sound s a");
        assert_string_equal(messages, "");
        g_autofree char *whole = NULL;
        gsize size = 0;
        assert_true(g_file_get_contents("a", &whole, &size, NULL));
        assert_true(g_file_set_contents("a", whole, (gssize)size - 100, NULL));
        build("sound s a");
        assert_matches(messages, "breaks off after");
    }

    SNDFILE *file =
        sf_open("a", SFM_WRITE, &(SF_INFO){.samplerate = 8000, .channels = 2, .format = WAV});
    for (int i = 0; i < 800; i++) {
        sf_writef_double(file, (double[]){sin(i) / 2, -sin(i) / 2}, 1);
    }
    sf_close(file);
    build("sound s a");
    assert_matches(messages, "sides cancel out.*Add stereo");
    build("sound s a stereo");
    assert_string_equal(messages, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(every_format_keeps_pitch_and_length),
        IN_A_FOLDER(options_trade_quality_for_flash),
        IN_A_FOLDER(surround_sound_keeps_each_speaker_on_its_side_and_the_centre_on_both),
        IN_A_FOLDER(loops_join_without_a_click),
        IN_A_FOLDER(a_long_loop_keeps_time_with_its_source_until_its_tail),
        IN_A_FOLDER(flac_comments_give_loop_points),
        IN_A_FOLDER(a_tone_stored_at_8_khz_is_30_db_over_its_distortion),
        IN_A_FOLDER(music_takes_a_megabyte_a_minute_and_effects_stay_exact),
        IN_A_FOLDER(blocks_do_not_wrap_at_full_scale),
        IN_A_FOLDER(a_loop_of_blocks_joins_and_is_the_same_each_time_round),
        IN_A_FOLDER(a_loop_that_does_not_fit_is_not_stored_twice),
        IN_A_FOLDER(silence_at_the_end_is_stored_only_as_a_rest_in_a_loop),
        IN_A_FOLDER(bad_sounds_are_refused),
        IN_A_FOLDER(an_ogg_is_whole_with_a_tag_after_it_and_cut_short_without_its_last_page),
        IN_A_FOLDER(a_sound_that_would_be_lost_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
