// The mixer against the reference model, sample for sample, through the whole SoC and its flash.
// `test_audio COUNT` multiplies the number of random concerts, and of claims, by COUNT.
#include <complex.h>
#include <math.h>
#include <stdlib.h>

#include <glib.h>

#include "sim/model/audio.h"
#include "sim/rtl/frame.h"
#include "tests/board/expect.h"
#include "tests/rtl/concert.h"

enum {
    REVISION_1_VOICES = 8,
    REVISION_1_FILL_LINES = 8,
    FIRST_EFFECT = 2,
    EFFECTS = 6,
    MUSIC_VOICES = 10,
    FULL_GAIN = 1024,
    BASE = 0xFF1235, // so that adding it carries a long way, and wraps
};

static unsigned effort = 1;

// A claim that ends as this many lines have begun is between 23 and 24 lines long.
static const cue LONGEST_CLAIMS = {.kind = CUE_CLAIMS, .value = CLAIM_LINES + 1};

static uint32_t up_to(dice *d, uint32_t most) {
    return (uint32_t)dice_range(d, 0, (int32_t)most);
}

// ---- Voices that the CPU drives

// Starts the first voices as late as is sure to make the next line 0.
static void start_together(concert *plan, uint32_t voices, unsigned fill, uint32_t control) {
    concert_end_frame(plan, 0);
    concert_rest(plan, FRAME_BLANK_LINES - fill - voices);
    for (uint32_t voice = 0; voice < voices; voice++) {
        concert_write(plan, AUD_VOICE_CONTROL(voice), control);
    }
}

// A loop of about that many bytes. All voices come to its end together, which is the worst case.
static voice_setting short_loop(uint32_t voice, uint32_t bytes, uint32_t pitch) {
    const uint32_t start = NOISE_AT + 0xFF00 + 34 * voice;
    return (voice_setting){start, start + 2, start + 2 + bytes + 2, pitch, 0x0C14};
}

TEST(sixteen_loud_voices_clip_and_never_wrap) {
    for (uint32_t at = HIGH_AT; at <= LOW_AT; at += LOW_AT - HIGH_AT) {
        concert plan = {0};
        for (uint32_t voice = 0; voice < MODEL_VOICES; voice++) {
            concert_prepare(&plan, voice,
                            (voice_setting){at, at, at + 100 * (voice + 1), UNITY, 0xFFFF});
        }
        start_together(&plan, MODEL_VOICES, FILL_LINES, PLAY | WIDE);
        concert_end_frame(&plan, 0);
        concert_end_frame(&plan, 0);
        const outcome heard = concert_perform(&plan);
        assert_int_equal(heard.highest, at == HIGH_AT ? INT16_MAX : 0);
        assert_int_equal(heard.lowest, at == HIGH_AT ? 0 : INT16_MIN);
        assert_int_equal(heard.sounding, 800);
    }
}

// How far a tone of 1 kHz, stored at 8 kHz, stands over all else in the output, in decibels.
static double tone_over_distortion(uint32_t smooth) {
    enum { PITCH = 8000 * UNITY / 31500, CYCLES = KEPT_SAMPLES * PITCH / UNITY / TONE_PERIOD };
    concert plan = {0};
    concert_prepare(&plan, 0, (voice_setting){TONE_AT, TONE_AT, TONE_AT + TONE_SIZE, PITCH, 128});
    concert_control(&plan, AUD_VOICE_CONTROL(0), PLAY | REPEAT | WIDE | smooth);
    concert_rest(&plan, KEPT_SAMPLES + MACHINE_LINES);
    concert_end_frame(&plan, 0);
    const outcome heard = concert_perform(&plan);

    double energy = 0;
    double complex bin = 0;
    for (int i = 0; i < KEPT_SAMPLES; i++) {
        energy += pow(heard.last_left[i], 2);
        bin += heard.last_left[i] * cexp(2 * M_PI * I * CYCLES * i / KEPT_SAMPLES);
    }
    const double tone = 2 * pow(cabs(bin), 2) / KEPT_SAMPLES;
    return 10 * log10(tone / (energy - tone));
}

TEST(interpolation_puts_a_coarse_tone_30_db_over_its_distortion) {
    assert_true(tone_over_distortion(SMOOTH) >= 30);
    assert_true(tone_over_distortion(0) < 15);
}

static void start_revision_1_at_its_heaviest(concert *plan) {
    for (uint32_t voice = 0; voice < REVISION_1_VOICES; voice++) {
        concert_prepare(plan, voice, short_loop(voice, SHORTEST_LOOP, 2 * UNITY));
    }
    start_together(plan, REVISION_1_VOICES, REVISION_1_FILL_LINES, PLAY | REPEAT | WIDE);
}

TEST(eight_voices_at_top_pitch_outlast_the_longest_claims) {
    concert plan = {0};
    start_revision_1_at_its_heaviest(&plan);
    concert_end_frame(&plan, 200);
    concert_hog(&plan, LONGEST_CLAIMS, 8 * effort);
    assert_true(concert_perform(&plan).claims >= 30 * effort);
}

TEST(a_claim_that_is_too_long_is_reported_as_underruns) {
    concert plan = {.starving = true};
    start_revision_1_at_its_heaviest(&plan);
    concert_hog(&plan, (cue){.kind = CUE_CLAIMS, .value = 33}, 1);
    assert_true(concert_perform(&plan).underruns > 0);
}

TEST(asking_too_much_neither_hangs_the_cpu_nor_goes_unreported) {
    concert plan = {.starving = true};
    for (uint32_t voice = 0; voice < MODEL_VOICES; voice++) {
        const uint32_t loop = NOISE_AT + 1000;
        concert_prepare(&plan, voice, (voice_setting){NOISE_AT, loop, loop + 2, 0x3FFF, 0x1010});
    }
    start_together(&plan, MODEL_VOICES, FILL_LINES, PLAY | REPEAT | WIDE | SMOOTH);
    concert_hog(&plan, (cue){.kind = CUE_CLAIMS, .value = 1}, 8);
    const outcome heard = concert_perform(&plan);
    assert_true(heard.underruns > 0);
    assert_true(heard.claims >= 2);
}

// ---- Scores

static uint32_t music_voice(uint32_t nth) {
    return nth < FIRST_EFFECT ? nth : nth + EFFECTS;
}

static void compose(concert *plan, uint32_t word) {
    assert_true(plan->score_words < SCORE_MOST);
    plan->score[plan->score_words++] = word;
}

static void compose_write(concert *plan, uint32_t offset, uint32_t value) {
    compose(plan, AUD_SCORE_WRITE_IS_WRITE(1) | AUD_SCORE_WRITE_REGISTER(offset / 4) |
                      AUD_SCORE_WRITE_VALUE(value));
}

static void compose_note(concert *plan, uint32_t voice, voice_setting note, uint32_t control) {
    compose_write(plan, AUD_VOICE_START(voice), note.start - BASE);
    compose_write(plan, AUD_VOICE_END(voice), note.end - BASE);
    compose_write(plan, AUD_VOICE_LOOP(voice), note.loop - BASE);
    compose_write(plan, AUD_VOICE_PITCH(voice), note.pitch);
    compose_write(plan, AUD_VOICE_VOLUME(voice), note.volume);
    compose_write(plan, AUD_VOICE_CONTROL(voice), control);
}

static void start_score(concert *plan, size_t loop_word, uint32_t control) {
    concert_write(plan, AUD_SCORE_CONTROL, 0);
    concert_write(plan, AUD_SCORE_START, SCORE_AT);
    concert_write(plan, AUD_SCORE_LOOP, SCORE_AT + 4 * (uint32_t)loop_word);
    concert_write(plan, AUD_SCORE_END, SCORE_AT + 4 * (uint32_t)plan->score_words);
    concert_write(plan, AUD_SCORE_BASE, BASE);
    concert_control(plan, AUD_SCORE_CONTROL, control);
}

// The score never waits. It starts all ten voices at once, as late as it may, again and again.
static void start_the_heaviest_load(concert *plan, uint32_t music, uint32_t pitch,
                                    uint32_t effects) {
    dice d = {pitch};
    for (uint32_t nth = 0; nth < MUSIC_VOICES; nth++) {
        compose_note(plan, music_voice(nth), short_loop(nth, SHORTEST_LOOP / 2, pitch), 0);
    }
    const size_t loop_word = plan->score_words;
    for (uint32_t nth = 0; nth < MUSIC_VOICES; nth++) {
        compose_write(plan, AUD_VOICE_CONTROL(music_voice(nth)), PLAY | REPEAT | SMOOTH | music);
    }
    for (unsigned line = 1; line < 400; line++) {
        if (line == GO_LINES) {
            compose(plan, AUD_SCORE_WAIT_GO(1));
        } else {
            compose_write(plan, AUD_VOICE_VOLUME(music_voice(line % MUSIC_VOICES)),
                          dice_word(&d) & 0x0F0F);
        }
    }

    concert_write(plan, AUD_MUSIC, AUD_MUSIC_GAIN(700));
    start_score(plan, loop_word, PLAY | REPEAT);
    for (uint32_t voice = FIRST_EFFECT; voice < FIRST_EFFECT + EFFECTS; voice++) {
        concert_prepare(plan, voice, short_loop(voice, SHORTEST_LOOP, 2 * UNITY));
        concert_control(plan, AUD_VOICE_CONTROL(voice), PLAY | REPEAT | SMOOTH | effects);
    }
    concert_end_frame(plan, 0);
}

TEST(the_heaviest_loads_outlast_the_longest_claims) {
    static const struct {
        uint32_t music, pitch, effects;
    } loads[] = {
        {WIDE, UNITY, WIDE}, {0, 2 * UNITY, WIDE}, {BLOCKS, UNITY, WIDE}, {0, 2 * UNITY, BLOCKS}};
    for (size_t i = 0; i < G_N_ELEMENTS(loads); i++) {
        concert plan = {0};
        start_the_heaviest_load(&plan, loads[i].music, loads[i].pitch, loads[i].effects);
        concert_hog(&plan, LONGEST_CLAIMS, 8 * effort);
        assert_true(concert_perform(&plan).claims >= 16 * effort);
    }
}

TEST(the_heaviest_load_outlasts_a_save_at_the_worst_times) {
    concert plan = {0};
    start_the_heaviest_load(&plan, 0, 2 * UNITY, WIDE);
    concert_hog(&plan, (cue){.kind = CUE_SAVES, .value = SAVE_AT}, 100);
    assert_true(concert_perform(&plan).claims >= 1);
}

// ---- Anything, within the limits

// Half the voices that are limited to 2 bytes a line play bytes fast, and half anything slowly.
static bool plays_only_bytes(uint32_t voice) {
    return voice - FIRST_EFFECT >= EFFECTS && voice % 2 == 0;
}

static uint32_t top_pitch(uint32_t voice) {
    return voice - FIRST_EFFECT < EFFECTS || plays_only_bytes(voice) ? 2 * UNITY : UNITY;
}

static uint32_t any_control(dice *d, uint32_t voice) {
    const uint32_t control = dice_word(d) & (plays_only_bytes(voice) ? ~(WIDE | BLOCKS) : ~0);
    return dice_one_in(d, 8) ? control : control | PLAY;
}

static void compose_any_notes(concert *plan, dice *d) {
    for (uint32_t notes = up_to(d, 5); notes > 0; notes--) {
        const uint32_t voice = music_voice(up_to(d, MUSIC_VOICES - 1));
        const uint32_t control = any_control(d, voice);
        if (dice_one_in(d, 3)) {
            compose_write(plan, AUD_VOICE_CONTROL(voice), control);
        } else {
            compose_note(plan, voice, concert_any_setting(d, top_pitch(voice)), control);
        }
    }
    compose(plan, AUD_SCORE_WAIT_LINES(GO_LINES - 2));
    compose(plan, AUD_SCORE_WAIT_GO(!dice_one_in(d, 8)) | AUD_SCORE_WAIT_LINES(up_to(d, 3)));
}

static void compose_any_changes(concert *plan, dice *d) {
    for (uint32_t changes = up_to(d, 8); changes > 0; changes--) {
        const uint32_t voice = music_voice(up_to(d, MUSIC_VOICES - 1));
        const voice_setting any = concert_any_setting(d, top_pitch(voice));
        const uint32_t no_register = AUD_VOICE_CONTROL(voice) + 4 + 4 * (any.volume & 1);
        switch (up_to(d, 3)) {
        case 0:
            compose_write(plan, AUD_VOICE_PITCH(voice), any.pitch | 0xFFC000);
            break;
        case 1:
            compose_write(plan, AUD_VOICE_VOLUME(voice), any.volume);
            break;
        case 2:
            compose_write(plan, no_register, dice_word(d));
            break;
        default:
            compose(plan, AUD_SCORE_WAIT_LINES(up_to(d, 300)));
        }
    }
}

// Returns the word from which it can repeat.
static size_t compose_anything(concert *plan, dice *d) {
    for (uint32_t nth = 0; nth < MUSIC_VOICES; nth++) {
        compose_note(plan, music_voice(nth), concert_any_setting(d, UNITY), 0);
    }
    const size_t loop_word = plan->score_words;
    for (uint32_t ticks = 6 + up_to(d, 10); ticks > 0; ticks--) {
        compose_any_notes(plan, d);
        compose_any_changes(plan, d);
    }
    return loop_word;
}

// Voices 8 to 15 are left to a score if there is one, and writing to voice 0 or 1 ends it.
static void disturb_a_voice(concert *plan, dice *d, bool *score_on) {
    const uint32_t voice = !*score_on           ? up_to(d, MODEL_VOICES - 1)
                           : dice_one_in(d, 40) ? up_to(d, 1)
                                                : FIRST_EFFECT + up_to(d, EFFECTS - 1);
    const voice_setting any = concert_any_setting(d, top_pitch(voice));
    if (dice_one_in(d, 2)) {
        concert_prepare(plan, voice, any);
        concert_control(plan, AUD_VOICE_CONTROL(voice), any_control(d, voice));
        *score_on = *score_on && voice >= FIRST_EFFECT;
    } else if (dice_one_in(d, 2)) {
        concert_write(plan, AUD_VOICE_PITCH(voice), any.pitch);
    } else {
        concert_write(plan, AUD_VOICE_VOLUME(voice), any.volume);
    }
}

static void disturb_the_music(concert *plan, dice *d, size_t loop_word, bool *score_on) {
    if (dice_one_in(d, *score_on ? 30 : 4)) {
        *score_on = !dice_one_in(d, 4);
        start_score(plan, loop_word, *score_on | (dice_one_in(d, 3) ? 0 : REPEAT));
    } else if (*score_on && dice_one_in(d, 20)) {
        concert_control(plan, AUD_SCORE_CONTROL, PLAY | REPEAT);
    } else if (dice_one_in(d, 4)) {
        const uint32_t no_register = AUD_MUSIC + 4 + 4 * up_to(d, 118);
        concert_write(plan, no_register, dice_word(d));
    } else {
        const uint32_t gain = AUD_MUSIC_GAIN(up_to(d, FULL_GAIN + 200));
        concert_write(plan, AUD_MUSIC, gain | AUD_MUSIC_PAUSE(dice_one_in(d, 8)));
    }
}

TEST(random_concerts_match) {
    for (uint32_t seed = 0; seed < 2 * effort; seed++) {
        dice d = {seed};
        concert plan = {0};
        bool score_on = false;
        const size_t loop_word = compose_anything(&plan, &d);
        for (int frame = 0; frame < 50; frame++) {
            while (plan.line < 200) {
                if (dice_one_in(&d, 4)) {
                    disturb_the_music(&plan, &d, loop_word, &score_on);
                } else {
                    disturb_a_voice(&plan, &d, &score_on);
                }
                concert_rest(&plan, 1 + up_to(&d, 50));
            }
            concert_end_frame(&plan, up_to(&d, 150));
        }
        assert_true(concert_perform(&plan).sounding > 10000);
    }
}

int main(int argc, char **argv) {
    if (argc == 2) {
        effort = (unsigned)strtoul(argv[1], NULL, 0);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_loud_voices_clip_and_never_wrap),
        cmocka_unit_test(interpolation_puts_a_coarse_tone_30_db_over_its_distortion),
        cmocka_unit_test(eight_voices_at_top_pitch_outlast_the_longest_claims),
        cmocka_unit_test(a_claim_that_is_too_long_is_reported_as_underruns),
        cmocka_unit_test(asking_too_much_neither_hangs_the_cpu_nor_goes_unreported),
        cmocka_unit_test(the_heaviest_loads_outlast_the_longest_claims),
        cmocka_unit_test(the_heaviest_load_outlasts_a_save_at_the_worst_times),
        cmocka_unit_test(random_concerts_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
