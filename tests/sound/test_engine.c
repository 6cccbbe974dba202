// The engine's calls for effects and music, heard through the reference model.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "assets.h"
#include "engine/audio/sound.h"
#include "engine/core/pack.h"
#include "format/sound.h"
#include "tests/engine/hosted.h"
#include "tests/sound/sounds.h"
#include "tests/sound/tune.h"

const char hosted_game[] = TEST_GAME;

enum { LINE_0 = 45 }; // a frame's samples begin with vblank
enum { LINES = SOUND_UPDATE_LINES, TUNE_UPDATES = 2 * TUNE_PATTERN_LINES / LINES };

// A game's calls run inside an update, so each step of a test is a function that the game is given.
static void (*next_step)(void);

static void update(void) {
    void (*step)(void) = next_step;
    next_step = NULL;
    if (step) {
        step();
    }
}

const ts_game ts_this_game = {.update = update, .bare = true};

// Runs the update that takes the step. Its frame is the first in which the step is heard.
static void take(void (*step)(void)) {
    if (!hosted.frame) {
        hosted.blind = true;
        hosted_power_on();
        hosted_run(1);
    }
    next_step = step;
    hosted_run(1);
}

static const ts_sound *chosen;
static ts_voice voices[7];

static void play_chosen(void) {
    ts_music_volume(128);
    ts_music_play(chosen);
}

static void start_music(const ts_sound *music) {
    chosen = music;
    take(play_chosen);
}

static void interrupt_with_chosen(void) {
    ts_music_jingle(chosen);
}

static void start_jingle(const ts_sound *jingle) {
    chosen = jingle;
    take(interrupt_with_chosen);
}

static int level(int side) {
    return hosted.frame->samples[300][side];
}

static int peak(void) {
    int most = 0;
    for (int line = 0; line < LINES; line++) {
        most = ts_max(most, abs(hosted.frame->samples[line][0]));
    }
    return most;
}

// ---- Effects

static void beep(void) {
    voices[0] = ts_sound_play(&sound_beep);
}

TEST(an_effect_is_exact_and_is_playing_for_as_long_as_it_sounds) {
    take(beep);
    for (int i = 0; i < BEEP_UPDATES; i++, hosted_run(1)) {
        assert_int_equal(hosted.frame->samples[LINE_0][0], BEEP_LEVEL);
        assert_int_equal(hosted.frame->samples[LINES - 1][1], BEEP_LEVEL);
        assert_int_equal(ts_voice_playing(voices[0]), i + 1 < BEEP_UPDATES); // in the next update
    }
    assert_int_equal(hosted.frame->samples[LINE_0 - 1][0], BEEP_LEVEL);
    assert_int_equal(hosted.frame->samples[LINE_0][0], 0);
    assert_false(ts_voice_playing(voices[0]));
    assert_false(ts_voice_playing(0));
}

static void crowd_out(void) {
    for (int i = 1; i < 7; i++) {
        voices[i] = ts_sound_play(&sound_beep);
    }
    TS_ASSERT(!ts_voice_playing(voices[0]) && ts_voice_playing(voices[1]));
    ts_voice_stop(voices[0]); // must not stop the one that took its place
    ts_voice_stop(voices[2]);
    ts_voice_set(voices[3], 128, -128, TS_ONE);
}

TEST(a_seventh_effect_cuts_off_the_oldest_and_spares_the_music) {
    start_music(&music_hum);
    take(beep);
    take(crowd_out);
    assert_int_equal(level(0), 6 * BEEP_LEVEL);
    assert_int_equal(level(1), 5 * BEEP_LEVEL);
    hosted_run(3 * BEEP_UPDATES);
    assert_int_equal(level(0), BEEP_LEVEL);
}

static void slow_beep(void) {
    beep();
    ts_voice_set(voices[0], 0, 0, TS_ONE / 4); // it has less left, and yet lasts longer
}

static void stereo(void) {
    voices[1] = ts_sound_play(&sound_wide);
}

static void four_silent(void) {
    for (int i = 0; i < 4; i++) {
        ts_voice_set(ts_sound_play(&sound_drone), 0, 0, TS_ONE);
    }
}

TEST(the_effect_that_ends_soonest_is_cut_off_on_both_sides) {
    take(slow_beep);
    hosted_run(8);
    take(stereo);
    assert_int_equal(level(0), BEEP_LEVEL);
    assert_int_equal(level(1), BEEP_LEVEL / 2);
    take(four_silent);
    assert_true(ts_voice_playing(voices[0]));
    assert_false(ts_voice_playing(voices[1]));
    assert_int_equal(level(0) + level(1), 0);
}

static void beyond_every_range(void) {
    beep();
    ts_voice_set(voices[0], 1000, INT_MIN, TS_FIXED(9));
    ts_music_volume(-1);
}

TEST(numbers_out_of_range_are_held_to_it_with_a_warning) {
    take(beyond_every_range);
    assert_int_equal(level(0), BEEP_LEVEL);
    assert_int_equal(level(1), 0);
    hosted_run(BEEP_UPDATES / 2);
    assert_false(ts_voice_playing(voices[0]));
    const char *warnings[] = {"set: the volume 1000", "the pan -2147483648", "the pitch 589824",
                              "ts_music_volume: the volume -1"};
    for (int i = 0; i < TS_COUNT(warnings); i++) {
        assert_non_null(strstr(hosted_log(), warnings[i]));
    }
}

static void stops_with(void (*step)(void), const char *message) {
    take(NULL);
    next_step = step;
    hosted_expect_stop(message);
}

static void play_null(void) {
    ts_sound_play(NULL);
}

static void fade_backwards(void) {
    ts_music_fade(NULL, -1);
}

static void write_past_the_mixer(void) {
    ts_audio_write(AUD_MUSIC + 4, 0);
}

TEST(a_null_effect_stops_the_game) {
    stops_with(play_null, "ts_sound_play was given null");
}

TEST(a_negative_fade_stops_the_game) {
    stops_with(fade_backwards, "a fade of -1 updates");
}

TEST(a_write_to_no_register_stops_the_game) {
    stops_with(write_past_the_mixer, "0x224 is no register");
}

// ---- Music

static int rises(void) {
    int count = 0;
    for (int line = 1; line < LINES; line++) {
        count += hosted.frame->samples[line - 1][0] < 0 && hosted.frame->samples[line][0] >= 0;
    }
    return count;
}

TEST(tracks_of_one_length_that_agree_in_the_middle_are_told_apart) {
    start_music(&music_low);
    hosted_run(1);
    assert_in_range(rises(), LOW_HERTZ / 60, LOW_HERTZ / 60 + 1);
    start_music(&music_high);
    hosted_run(1);
    assert_in_range(rises(), HIGH_HERTZ / 60, HIGH_HERTZ / 60 + 1);
}

// The update of count.wav that is being heard, at full volume.
static int counted(void) {
    return level(0) * COUNT_STEP / LINES;
}

TEST(music_carries_on_when_played_again_and_after_a_pause) {
    start_music(&music_count);
    hosted_run(9);
    start_music(&music_count);
    assert_int_equal(counted(), 10);
    take(ts_music_pause);
    hosted_run(20);
    assert_int_equal(peak(), 0);
    assert_true(ts_music_playing());
    take(ts_music_resume);
    assert_int_equal(counted(), 11);
    take(ts_music_pause);
    start_music(&music_count);
    assert_int_equal(counted(), 12);
    take(ts_music_pause);
    start_music(&music_hum);
    assert_int_equal(level(0), BEEP_LEVEL);
}

TEST(music_that_plays_once_ends_and_can_be_played_again) {
    for (int time = 0; time < 2; time++) {
        start_music(&music_short);
        for (int i = 0; i < BEEP_UPDATES; i++, hosted_run(1)) {
            assert_int_equal(hosted.frame->samples[LINES - 1][0], BEEP_LEVEL);
            assert_int_equal(ts_music_playing(), i + 1 < BEEP_UPDATES);
        }
        assert_int_equal(hosted.frame->samples[LINE_0 - 1][0], BEEP_LEVEL);
        assert_int_equal(hosted.frame->samples[LINE_0][0], 0);
    }
}

static void fade_to_chosen(void) {
    ts_music_fade(chosen, 8);
}

TEST(a_fade_goes_down_and_up_in_even_steps_however_often_it_is_asked_for) {
    start_music(&music_hum);
    chosen = &sound_drone;
    for (int i = 1; i <= 20; i++) {
        take(fade_to_chosen);
        assert_int_equal(level(0), BEEP_LEVEL * ts_min(abs(8 - i), 8) / 8);
    }
    chosen = NULL;
    take(fade_to_chosen);
    hosted_run(6);
    assert_true(ts_music_playing());
    hosted_run(1);
    assert_false(ts_music_playing());
    assert_int_equal(level(0), 0);
    chosen = &music_hum;
    take(fade_to_chosen);
    assert_int_equal(level(0), BEEP_LEVEL / 8);
}

TEST(a_sampled_jingle_returns_to_the_same_place) {
    start_music(&music_count);
    hosted_run(99);
    start_jingle(&music_hum); // it plays once, though it is music that repeats
    for (int i = 0; i < BEEP_UPDATES; i++, hosted_run(1)) {
        assert_int_equal(level(0), BEEP_LEVEL);
    }
    assert_int_equal(counted(), 100);
}

// The fanfare is a tune that repeats, so its first time round ends a little into its loop.
static void hear_fanfare_out(void) {
    start_jingle(&music_fanfare);
    asset_sound head;
    memcpy(&head, hosted.flash + pack_address(music_fanfare.id), sizeof head);
    assert_int_equal(head.form, SOUND_SCORE);
    assert_true(peak() > 1000);
    hosted_run((int)(head.lines + LINES - 1) / LINES - 1);
}

TEST(sampled_music_returns_from_a_score_within_two_seconds_of_its_place) {
    start_music(&music_count);
    hosted_run(299);
    hear_fanfare_out();
    hosted_run(20);
    assert_in_range(counted() - 20, 300 - 120, 300);
}

TEST(a_score_returns_from_a_score_at_its_last_cue_with_its_notes_sounding) {
    enum { LEFT_AT = 300, SETTLED = 25, COMPARED = 2 * LINES, MOST = LEFT_AT * LINES };
    static int16_t first[MOST];
    int16_t again[COMPARED];
    start_music(&music_tune);
    for (int line = 0; line < MOST; line++) {
        first[line] = hosted.frame->samples[line % LINES][0];
        hosted_run(line % LINES == LINES - 1);
    }
    hear_fanfare_out();
    hosted_run(2);
    assert_true(peak() > 0);
    hosted_run(SETTLED); // every channel has begun a new note by now
    for (int line = 0; line < COMPARED; line++) {
        again[line] = hosted.frame->samples[line % LINES][0];
        hosted_run(line % LINES == LINES - 1);
    }
    int at = 0;
    while (at < MOST - COMPARED && memcmp(&first[at], again, sizeof again) != 0) {
        at++;
    }
    assert_in_range(at / LINES - SETTLED, 4 * 60, 4 * 60 + 2);
}

static void play_fanfare_as_an_effect(void) {
    voices[0] = ts_sound_play(&music_fanfare);
}

static void stop_first(void) {
    ts_voice_stop(voices[0]);
}

TEST(a_score_that_is_played_as_an_effect_can_be_stopped_like_one) {
    start_music(&music_hum);
    take(play_fanfare_as_an_effect);
    hosted_run(2 * TUNE_UPDATES);
    assert_true(ts_voice_playing(voices[0]) && rises() > 0);
    take(stop_first);
    assert_false(ts_voice_playing(voices[0]));
    assert_int_equal(level(0), BEEP_LEVEL);
}

// ---- From ROM to ROM. Release 0.1.0 is played here with the registers that it writes.

static void start_as_release_0_1(void) {
    uint32_t base = pack_address(music_hum.id);
    const asset_sound *head = (const asset_sound *)(hosted.flash + base);
    ts_audio_write(AUD_VOICE_CONTROL(0), 0);
    ts_audio_write(AUD_VOICE_PITCH(0), SOUND_PITCH_ONE);
    ts_audio_write(AUD_VOICE_VOLUME(0), AUD_VOICE_VOLUME_LEFT(56));
    ts_audio_write(AUD_VOICE_START(0), base + head->start);
    ts_audio_write(AUD_VOICE_LOOP(0), base + head->start);
    ts_audio_write(AUD_VOICE_END(0), base + head->end);
    ts_audio_write(AUD_VOICE_CONTROL(0), AUD_VOICE_CONTROL_PLAY(1) | AUD_VOICE_CONTROL_REPEAT(1) |
                                             AUD_VOICE_CONTROL_WIDE(1));
}

static void arrive_from_release_0_1(void) {
    sounds_take_over(&(sound_handover){.track = 0x12345679});
}

TEST(music_from_release_0_1_carries_on_and_can_be_paused_and_faded) {
    enum { USUAL = BEEP_LEVEL * 56 / 128 };
    take(start_as_release_0_1);
    assert_int_equal(level(0), USUAL);
    take(arrive_from_release_0_1);
    assert_int_equal(level(0), USUAL);
    assert_int_equal(sounds_hand_over().track, 0x12345679);
    take(ts_music_pause);
    assert_int_equal(level(0), 0);
    take(ts_music_resume);
    chosen = NULL;
    take(fade_to_chosen);
    assert_int_equal(level(0), USUAL * 7 / 8);
}

static void pass_through_release_0_1(void) {
    sounds_take_over(&(sound_handover){.track = sounds_hand_over().track});
}

static void leave(void) {
    sounds_stop(true);
}

TEST(music_is_left_playing_for_the_next_rom_and_known_by_its_track_alone) {
    start_music(&music_count);
    take(ts_music_pause);
    start_jingle(&sound_beep);
    take(leave);
    assert_int_equal(counted(), 1);
    take(pass_through_release_0_1);
    start_music(&music_count);
    assert_int_equal(counted(), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_is_exact_and_is_playing_for_as_long_as_it_sounds),
        cmocka_unit_test(a_seventh_effect_cuts_off_the_oldest_and_spares_the_music),
        cmocka_unit_test(the_effect_that_ends_soonest_is_cut_off_on_both_sides),
        cmocka_unit_test(numbers_out_of_range_are_held_to_it_with_a_warning),
        cmocka_unit_test(a_null_effect_stops_the_game),
        cmocka_unit_test(a_negative_fade_stops_the_game),
        cmocka_unit_test(a_write_to_no_register_stops_the_game),
        cmocka_unit_test(tracks_of_one_length_that_agree_in_the_middle_are_told_apart),
        cmocka_unit_test(music_carries_on_when_played_again_and_after_a_pause),
        cmocka_unit_test(music_that_plays_once_ends_and_can_be_played_again),
        cmocka_unit_test(a_fade_goes_down_and_up_in_even_steps_however_often_it_is_asked_for),
        cmocka_unit_test(a_sampled_jingle_returns_to_the_same_place),
        cmocka_unit_test(sampled_music_returns_from_a_score_within_two_seconds_of_its_place),
        cmocka_unit_test(a_score_returns_from_a_score_at_its_last_cue_with_its_notes_sounding),
        cmocka_unit_test(a_score_that_is_played_as_an_effect_can_be_stopped_like_one),
        cmocka_unit_test(music_from_release_0_1_carries_on_and_can_be_paused_and_faded),
        cmocka_unit_test(music_is_left_playing_for_the_next_rom_and_known_by_its_track_alone),
    };
    return hosted_main(tests, TS_COUNT(tests));
}
