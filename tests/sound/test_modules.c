// Tracker modules: which become scores, how those sound, and the measure that decides it.
#include "tests/assets/scratch_game.h"

#include <math.h>

#include "hal/registers.h"
#include "tests/sound/listen.h"
#include "tests/sound/tune.h"
#include "tools/assets/sound/channels.h"
#include "tools/assets/sound/song.h"
#include "tools/assets/sound/spectrogram.h"

enum { PATTERN = TUNE_PATTERN_LINES };

static void read_pcm(void *reader, float *to, size_t instants) {
    pcm_read(reader, to, instants);
}

static spectrogram *of_pcm(job *j, const pcm *c, size_t instants) {
    return spectrogram_new(j, read_pcm, &(pcm_reader){c, 0}, instants);
}

static spectrogram *of_module(job *j, const char *path, size_t instants) {
    song s;
    assert_true(song_play(j, job_read(j, path, 1), (song_options){SOUND_RATE, true, true}, &s));
    return of_pcm(j, &s.sound, instants);
}

// How the last asset that was built differs from libopenmpt's playing of a module.
static difference from_module(const asset_sound *s, const char *path, size_t instants) {
    job *j = job_new();
    pcm heard = {.samples = (float *)listen_to(s, built.costs[0].flash, instants),
                 .instants = instants,
                 .sides = 2};
    difference d = spectrogram_compare(of_module(j, path, instants), of_pcm(j, &heard, instants));
    job_free(j);
    return d;
}

// Over its introduction and three times round its loop, and as loud.
static const asset_sound *assert_score_of(const char *path, tune t) {
    tune_write(path, t);
    const asset_sound *s = build(format("music m %s", path));
    assert_int_equal(s->form, SOUND_SCORE);
    assert_int_equal(s->lines - s->loop_line, PATTERN);
    difference d = from_module(s, path, 4 * (size_t)PATTERN);
    assert_true(difference_is_slight(d));
    assert_float_equal(d.gain, 1, 0.03);
    return s;
}

TEST(each_format_becomes_a_score_with_its_loop) {
    assert_score_of("a.mod", (tune){0});
    assert_score_of("a.s3m", (tune){0});
    assert_score_of("a.it", (tune){0});
    assert_matches(built.costs[0].note, "^a score, stereo, 7.7 s, repeats$");
}

TEST(the_measure_rejects_a_missing_channel_a_semitone_and_two_per_cent_of_tempo) {
    const tune changes[] = {{.silenced = 1}, {.silenced = 2},  {.silenced = 4},
                            {.silenced = 8}, {.semitones = 1}, {.extra_tempo = 2}};
    const asset_sound *s = assert_score_of("a.mod", (tune){0});
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        tune_write("changed.mod", changes[i]);
        assert_false(difference_is_slight(from_module(s, "changed.mod", 2 * (size_t)PATTERN)));
    }
}

// Whether the parts of one tune pass for the channels of another.
static bool channels_pass(const char *path, tune arranged, tune wanted) {
    job *j = job_new();
    song songs[2];
    for (int i = 0; i < 2; i++) {
        tune_write(path, i == 0 ? arranged : wanted);
        song_options options = {SOUND_RATE, true, true};
        assert_true(song_play(j, job_read(j, path, 1), options, &songs[i]));
    }
    performance p;
    assert_true(performance_of(j, &songs[0], &p));
    bool pass = channels_agree(j, &songs[1], &p, arrange(j, &p, 16, blob_new(j)));
    job_free(j);
    return pass;
}

TEST(a_channel_that_only_doubles_others_is_missed_too) {
    const char *paths[] = {"a.s3m", "a.it"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        tune whole = {.channels = 9, .in_unison = 0xFF}, less = whole;
        less.silenced = 1 << 5;
        assert_true(channels_pass(paths[i], whole, whole));
        assert_false(channels_pass(paths[i], less, whole));
        assert_false(channels_pass(paths[i], whole, less));
    }
    tune_write("a.it", (tune){.channels = 12, .in_unison = 0x7FF});
    const asset_sound *s = build("music m a.it");
    assert_int_equal(s->form, SOUND_BLOCKS);
}

// Checks each word against the mixer's limits for music: two bytes a line, and time to fill a
// queue.
static void assert_within_limits(const asset_sound *s) {
    uint32_t pitches[16] = {0};
    uint32_t since_start = SOUND_FILL_LINES;
    bool wide[16] = {0};
    for (uint32_t at = s->start; at < s->end; at += 4, since_start++) {
        uint32_t word = *(const uint32_t *)((const char *)s + at);
        uint32_t voice = AUD_SCORE_WRITE_REGISTER_OF(word) * 4 / AUD_VOICE_START(1);
        uint32_t target = AUD_SCORE_WRITE_REGISTER_OF(word) * 4 % AUD_VOICE_START(1);
        if (!AUD_SCORE_WRITE_IS_WRITE_OF(word)) {
            assert_true(!AUD_SCORE_WAIT_GO_OF(word) || since_start >= SOUND_FILL_LINES);
            since_start += AUD_SCORE_WAIT_LINES_OF(word);
            for (int i = 0; i < 16; i++) {
                assert_true(pitches[i] << wide[i] <= SOUND_PITCH_MOST);
            }
        } else if (target == AUD_VOICE_PITCH(0)) {
            pitches[voice] = AUD_SCORE_WRITE_VALUE_OF(word);
        } else if (target == AUD_VOICE_CONTROL(0) && AUD_VOICE_CONTROL_PLAY_OF(word)) {
            wide[voice] = AUD_VOICE_CONTROL_WIDE_OF(word);
            since_start = 0;
        }
    }
}

TEST(high_notes_loops_to_and_fro_and_ten_channels_keep_within_the_mixers_limits) {
    assert_within_limits(assert_score_of("a.it", (tune){.semitones = 22, .to_and_fro = true}));
    assert_within_limits(assert_score_of("a.it", (tune){.channels = 10}));
}

TEST(a_module_that_the_voices_cannot_play_is_sampled_and_still_sounds_right) {
    const tune hard[] = {{.filtered = true}, {.channels = 20}};
    for (size_t i = 0; i < G_N_ELEMENTS(hard); i++) {
        tune_write("a.it", hard[i]);
        const asset_sound *s = build("music m a.it");
        assert_matches(built.costs[0].note, "^4-bit samples, stereo, .*a score would not sound");
        assert_matches(messages, "takes [0-9]+ bytes as samples.*ten notes.*bits=4 stereo");
        assert_in_range(s->lines - s->loop_line, PATTERN - 15, PATTERN + 15);
        assert_in_range(s->lines, 2 * PATTERN, 2 * PATTERN + SOUND_RATE + 100);
        assert_true(difference_is_slight(from_module(s, "a.it", 3 * (size_t)PATTERN)));
    }
}

TEST(a_line_that_gives_the_size_of_samples_is_not_warned_of_them) {
    tune_write("a.it", (tune){.filtered = true});
    build("music m a.it");
    size_t size = built.costs[0].flash;
    build("music m a.it bits=4 stereo");
    assert_string_equal(messages, "");
    assert_int_equal(built.costs[0].flash, size);
}

TEST(a_module_that_has_lost_its_end_is_warned_of) {
    const char *paths[] = {"a.mod", "a.s3m", "a.it"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        tune_write(paths[i], (tune){0});
        build(format("sound m %s", paths[i]));
        assert_string_equal(messages, "");
        tune_write(paths[i], (tune){.bytes_lost = 500});
        build(format("sound m %s", paths[i]));
        assert_matches(messages, "breaks off");
    }
}

TEST(a_long_silence_at_the_end_is_dropped) {
    tune_write("a.it", (tune){.tails_off = true});
    const char *lines[] = {"music m a.it", "music m a.it once", "music m a.it exact",
                           "sound m a.it"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const asset_sound *s = build(lines[i]);
        assert_in_range(s->lines, 2 * PATTERN, 2 * PATTERN + SOUND_RATE / 10);
        assert_int_equal(s->repeats, i % 2 == 0);
        assert_int_equal(s->form, i < 2 ? SOUND_SCORE : SOUND_16_BITS);
    }
}

TEST(the_options_of_release_0_1_still_apply) {
    tune_write("a.mod", (tune){0});
    const asset_sound *s = build("music m a.mod bits=8 rate=15750 stereo volume=50");
    assert_int_equal(s->form, SOUND_SCORE);
    assert_float_equal(from_module(s, "a.mod", PATTERN).gain, 2, 0.06);
    build("music m a.mod volume=1000");
    assert_matches(built.costs[0].note, "cannot be as loud");
    s = build("music m a.mod loop=1000-20000 rate=15750 bits=8");
    assert_int_equal(s->end - s->loop, 19000);
    s = build("sound m a.mod");
    assert_int_equal(s->end - s->start, 2 * 2 * PATTERN);
    assert_int_equal(s->right + s->repeats, 0);
}

TEST(building_again_gives_the_same_bytes) {
    const tune tunes[] = {{.channels = 11, .semitones = 20}, {.wavers = true}};
    for (size_t i = 0; i < G_N_ELEMENTS(tunes); i++) {
        tune_write("a.it", tunes[i]);
        build("music m a.it");
        g_autoptr(GBytes) first = g_bytes_new(built.pack, built.pack_size);
        build("music m a.it");
        assert_int_equal(built.pack_size, g_bytes_get_size(first));
        assert_memory_equal(built.pack, g_bytes_get_data(first, NULL), built.pack_size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(each_format_becomes_a_score_with_its_loop),
        IN_A_FOLDER(the_measure_rejects_a_missing_channel_a_semitone_and_two_per_cent_of_tempo),
        IN_A_FOLDER(a_channel_that_only_doubles_others_is_missed_too),
        IN_A_FOLDER(high_notes_loops_to_and_fro_and_ten_channels_keep_within_the_mixers_limits),
        IN_A_FOLDER(a_module_that_the_voices_cannot_play_is_sampled_and_still_sounds_right),
        IN_A_FOLDER(a_line_that_gives_the_size_of_samples_is_not_warned_of_them),
        IN_A_FOLDER(a_module_that_has_lost_its_end_is_warned_of),
        IN_A_FOLDER(a_long_silence_at_the_end_is_dropped),
        IN_A_FOLDER(the_options_of_release_0_1_still_apply),
        IN_A_FOLDER(building_again_gives_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
