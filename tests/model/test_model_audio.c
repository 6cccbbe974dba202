// The mixer's model against cases worked out from the register reference.

#include "hal/registers.h"
#include "sim/model/audio.h"
#include "sim/training/dice.h"
#include "tests/harness/unit.h"

enum { PLAY = 1, REPEAT = 2, WIDE = 4, SMOOTH = 8, BLOCKS = 16 };
enum { BLOCKS_AT = 16, SCORE_AT = 80 };

#define WORD(bits) 0xFF & (bits), 0xFF & (bits) >> 8, 0xFF & (bits) >> 16, (bits) >> 24
#define WRITE(offset, value) WORD(1U << 31 | (offset) / 4 << 24 | (value))

// clang-format off
static const uint8_t flash[] = {
    1, 2, 3, 4, 0xFF, 0x7F, 0x00, 0x80, 0xFF, 0xFF,

    [BLOCKS_AT]      = 0x04, 0x87, [BLOCKS_AT + 15] = 0x21,
    [BLOCKS_AT + 16] = 0x20, 0x10,
    [BLOCKS_AT + 32] = 0x1C, 0x77, [BLOCKS_AT + 47] = 0x10,
    [BLOCKS_AT + 48] = 0x30, 0xF1,

    [SCORE_AT] = WRITE(AUD_VOICE_START(9), 0), // with a BASE of 2
    WRITE(AUD_VOICE_CONTROL(9), PLAY | REPEAT),
    WORD(AUD_SCORE_WAIT_LINES(1)),
    WORD(AUD_SCORE_WAIT_GO(1) | AUD_SCORE_WAIT_LINES(5)),
    WRITE(AUD_VOICE_END(9), 2),
};
// clang-format on

static void start(model_audio *audio, int voice, int from, int to, int pitch, int volume, int how) {
    model_audio_write(audio, AUD_VOICE_START(voice), from);
    model_audio_write(audio, AUD_VOICE_END(voice), to);
    model_audio_write(audio, AUD_VOICE_LOOP(voice), to - 2);
    model_audio_write(audio, AUD_VOICE_PITCH(voice), pitch);
    model_audio_write(audio, AUD_VOICE_VOLUME(voice), volume);
    model_audio_write(audio, AUD_VOICE_CONTROL(voice), how);
}

static void expect(model_audio *audio, bool line_0, int left, int right) {
    int16_t sample[2];
    model_audio_sample(audio, flash, sizeof flash, line_0, sample);
    assert_int_equal(sample[0], left);
    assert_int_equal(sample[1], right);
}

TEST(a_voice_waits_for_line_0_and_stops_at_its_end) {
    model_audio audio = {0};
    start(&audio, 7, 0, 2, 2048, 0x4080, PLAY);
    expect(&audio, false, 0, 0);
    expect(&audio, true, 256, 128);
    expect(&audio, false, 256, 128);
    expect(&audio, false, 512, 256);
    expect(&audio, false, 512, 256);
    expect(&audio, true, 0, 0);
}

TEST(a_fast_voice_steps_through_its_loop_until_silenced) {
    model_audio audio = {0};
    start(&audio, 0, 0, 4, 6144, 128, PLAY | REPEAT);
    static const int heard[] = {1, 2, 4, 3, 3, 4}; // samples 0 1 3 4 6 7 of 1 2 3 4 3 4 3 4
    for (int i = 0; i < 6; i++) {
        expect(&audio, i == 0, 256 * heard[i], 0);
    }
    model_audio_write(&audio, AUD_VOICE_CONTROL(0), 0);
    expect(&audio, true, 0, 0);
}

TEST(the_sum_clamps_and_rounds_down) {
    model_audio audio = {0};
    for (int voice = 0; voice < MODEL_VOICES; voice++) {
        start(&audio, voice, 4, 10, 4096, 0x01FF, PLAY | WIDE);
    }
    expect(&audio, true, 32767, 4095);
    expect(&audio, false, -32768, -4096);
    expect(&audio, false, -32, -1);
}

TEST(a_smooth_voice_rises_from_0_and_follows_its_loop) {
    model_audio audio = {0};
    start(&audio, 15, 0, 2, 3072, 128, PLAY | REPEAT | SMOOTH);
    static const int heard[] = {0, 192, 384, 448, 256, 448}; // along 0 256 512 256 512
    for (int i = 0; i < 6; i++) {
        expect(&audio, i == 0, heard[i], 0);
    }
}

static void skip_lines(model_audio *audio, int lines) {
    for (int16_t sample[2]; lines > 0; lines--) {
        model_audio_sample(audio, flash, sizeof flash, false, sample);
    }
}

TEST(blocks_predict_across_their_edges_and_wrap) {
    model_audio audio = {0};
    start(&audio, 0, BLOCKS_AT, BLOCKS_AT + 32, 4096, 128, PLAY | BLOCKS | WIDE);
    expect(&audio, true, 7 * 16, 0);
    expect(&audio, false, -8 * 16, 0);
    skip_lines(&audio, 26);
    expect(&audio, false, 16, 0);
    expect(&audio, false, 32, 0);
    expect(&audio, false, 2 * 32 - 16, 0);
    expect(&audio, false, 2 * 48 - 32 + 1, 0);

    start(&audio, 0, BLOCKS_AT + 32, BLOCKS_AT + 64, 4096, 128, PLAY | BLOCKS);
    expect(&audio, true, 7 * 4096, 0);
    expect(&audio, false, 14 * 4096 - 65536, 0);
    skip_lines(&audio, 27);
    expect(&audio, false, -4096, 0);
    expect(&audio, false, (3 * -4096 + 8192) / 2 + 1, 0);
    expect(&audio, false, -1023 - 1, 0); // (3 * -2047 + 4096) / 2 is -1022.5
}

// Plays the score up to the line before its GO.
static void start_score(model_audio *audio) {
    start(audio, 9, 0, 4, 4096, 128, 0);
    model_audio_write(audio, AUD_MUSIC, AUD_MUSIC_GAIN(512));
    model_audio_write(audio, AUD_SCORE_START, SCORE_AT);
    model_audio_write(audio, AUD_SCORE_END, sizeof flash);
    model_audio_write(audio, AUD_SCORE_BASE, 2);
    model_audio_write(audio, AUD_SCORE_CONTROL, PLAY);
    for (int line = -1; line < 4; line++) {
        expect(audio, line >= 0, 0, 0); // a line 0 starts the score, but not its voices
    }
}

TEST(a_score_starts_a_note_at_go_and_ends_it_by_writing_end) {
    model_audio audio = {0};
    start_score(&audio);
    for (int line = 0; line < 6; line++) {
        expect(&audio, false, (3 + line % 2) * 128, 0);
    }
    expect(&audio, false, 0, 0);
}

TEST(a_pause_holds_the_music_but_not_the_effects) {
    model_audio audio = {0};
    start_score(&audio);
    expect(&audio, false, 3 * 128, 0);
    model_audio_write(&audio, AUD_MUSIC, AUD_MUSIC_PAUSE(1));
    start(&audio, 2, 0, 2, 0, 0x8000, PLAY);
    for (int line = 0; line < 9; line++) {
        expect(&audio, true, 0, 256);
    }
    model_audio_write(&audio, AUD_MUSIC, AUD_MUSIC_GAIN(2047));
    expect(&audio, false, 4 * 256, 256);
}

TEST(music_made_for_revision_1_replaces_a_score_at_its_own_volume) {
    model_audio audio = {0};
    start_score(&audio);
    expect(&audio, false, 3 * 128, 0);
    start(&audio, 0, 0, 2, 0, 0x8000, PLAY);
    expect(&audio, false, 0, 0);
    expect(&audio, true, 0, 256);
}

// The sanitizers watch this one. Whatever the state was, stopping everything gives silence.
TEST(any_state_and_any_write_are_safe) {
    dice d = {1};
    for (int round = 0; round < 500; round++) {
        model_audio audio;
        for (size_t i = 0; i < sizeof audio; i++) {
            ((uint8_t *)&audio)[i] = (uint8_t)dice_word(&d);
        }
        for (int line = 0; line < 20; line++) {
            const uint32_t offset = dice_word(&d) % MAP_AUDIO_SIZE;
            model_audio_write(&audio, offset, dice_word(&d));
            skip_lines(&audio, 1);
        }
        model_audio_write(&audio, AUD_SCORE_CONTROL, 0);
        for (int voice = 0; voice < MODEL_VOICES; voice++) {
            model_audio_write(&audio, AUD_VOICE_CONTROL(voice), 0);
        }
        expect(&audio, true, 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_voice_waits_for_line_0_and_stops_at_its_end),
        cmocka_unit_test(a_fast_voice_steps_through_its_loop_until_silenced),
        cmocka_unit_test(the_sum_clamps_and_rounds_down),
        cmocka_unit_test(a_smooth_voice_rises_from_0_and_follows_its_loop),
        cmocka_unit_test(blocks_predict_across_their_edges_and_wrap),
        cmocka_unit_test(a_score_starts_a_note_at_go_and_ends_it_by_writing_end),
        cmocka_unit_test(a_pause_holds_the_music_but_not_the_effects),
        cmocka_unit_test(music_made_for_revision_1_replaces_a_score_at_its_own_volume),
        cmocka_unit_test(any_state_and_any_write_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
