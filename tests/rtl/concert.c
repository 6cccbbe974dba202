#include "tests/rtl/concert.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "sim/model/audio.h"
#include "sim/rtl/frame.h"
#include "sim/rtl/rtl.h"
#include "sim/training/bare.h"
#include "tests/board/expect.h"

enum { MOST_BOOT_FRAMES = 20 };

static void add(concert *plan, cue next, unsigned lines) {
    assert_true(plan->count < CUES_MOST - 1);
    plan->cues[plan->count++] = next;
    plan->line = (plan->line + lines) % MACHINE_LINES;
}

void concert_write(concert *plan, uint32_t offset, uint32_t value) {
    add(plan, (cue){CUE_WRITE, offset, value}, 1);
}

void concert_rest(concert *plan, unsigned lines) {
    add(plan, (cue){.kind = CUE_REST, .value = lines}, lines);
}

void concert_end_frame(concert *plan, uint32_t misses) {
    add(plan, (cue){.kind = CUE_READ, .value = misses}, MACHINE_LINES - plan->line);
}

void concert_prepare(concert *plan, uint32_t voice, voice_setting setting) {
    concert_write(plan, AUD_VOICE_CONTROL(voice), 0);
    concert_write(plan, AUD_VOICE_START(voice), setting.start);
    concert_write(plan, AUD_VOICE_LOOP(voice), setting.loop);
    concert_write(plan, AUD_VOICE_END(voice), setting.end);
    concert_write(plan, AUD_VOICE_PITCH(voice), setting.pitch);
    concert_write(plan, AUD_VOICE_VOLUME(voice), setting.volume);
}

void concert_control(concert *plan, uint32_t offset, uint32_t value) {
    if (plan->line < FRAME_BLANK_LINES && plan->line + FILL_LINES >= FRAME_BLANK_LINES) {
        concert_rest(plan, FRAME_BLANK_LINES - plan->line);
    }
    concert_write(plan, offset, value);
}

void concert_hog(concert *plan, cue how, unsigned frames) {
    add(plan, how, 0);
    plan->last_frames = frames;
}

voice_setting concert_any_setting(dice *d, uint32_t top_pitch) {
    voice_setting setting = {.end = NOISE_AT + 2 * (uint32_t)dice_range(d, 3000, NOISE_SIZE / 2)};
    setting.start = setting.end - 2 * (uint32_t)dice_range(d, 1, dice_one_in(d, 4) ? 40 : 2000);
    setting.loop = setting.end - 2 * (uint32_t)dice_range(d, SHORTEST_LOOP / 2, 400);
    setting.pitch = dice_one_in(d, 3) ? top_pitch : (uint32_t)dice_range(d, 0, (int32_t)top_pitch);
    setting.volume = dice_word(d);
    setting.volume &= dice_one_in(d, 16) ? UINT32_MAX : 0x1F1F;
    return setting;
}

static uint8_t *flash_for(concert *plan) {
    plan->cues[plan->count].kind = CUE_END;
    uint8_t *flash =
        bare_flash(BARE "tests/rtl/programs/conductor.bin", plan->cues, sizeof plan->cues);
    dice d = {5};
    for (uint32_t i = 0; i < NOISE_SIZE; i++) {
        flash[NOISE_AT + i] = (uint8_t)dice_word(&d);
    }
    for (uint32_t i = 0; i < LOW_AT - HIGH_AT; i++) {
        flash[HIGH_AT + i] = i % 2 ? 0x7F : 0xFF;
        flash[LOW_AT + i] = i % 2 ? 0x80 : 0x00;
    }
    for (uint32_t i = 0; i < TONE_SIZE / 2; i++) {
        const int16_t sample = (int16_t)lround(30000 * sin(2 * M_PI * i / TONE_PERIOD));
        memcpy(flash + TONE_AT + i * sizeof sample, &sample, sizeof sample);
    }
    memcpy(flash + SCORE_AT, plan->score, sizeof plan->score);
    return flash;
}

// Plays the cue of one line on the model. `waited` counts the lines of a longer one.
static const cue *conduct(model_audio *model, const cue *now, unsigned nth, uint32_t *waited) {
    if (now->kind == CUE_WRITE) {
        model_audio_write(model, now->offset, now->value);
    }
    const bool over = now->kind == CUE_WRITE ||
                      (now->kind == CUE_REST && ++*waited == now->value) ||
                      (now->kind == CUE_READ && nth == MACHINE_LINES - 1);
    *waited = over ? 0 : *waited;
    return now + over;
}

static void count_claim(void *context, char byte) {
    (void)byte;
    ((outcome *)context)->claims++;
}

static const machine_frame *next_frame(machine *console) {
    for (int tries = 0; tries < MOST_BOOT_FRAMES; tries++) {
        const machine_frame *frame = machine_next(console);
        expect_no_fault(frame->fault);
        if (frame->updates > 0) {
            assert_true(frame->state == MACHINE_RUNNING);
            return frame;
        }
    }
    fail_msg("the conductor has not begun");
    return NULL;
}

outcome concert_perform(concert *plan) {
    outcome heard = {0};
    uint8_t *flash = flash_for(plan);
    machine *console =
        rtl_open(&(machine_desc){.flash = flash, .context = &heard, .log = count_claim},
                 &(rtl_board){.flash_times = FLASH_TIMES_WORST});
    model_audio model = {0};
    const cue *now = plan->cues;
    uint32_t waited = 0;
    for (unsigned count = 0, last = 0; now->kind < CUE_END || last++ < plan->last_frames; count++) {
        const machine_frame *frame = next_frame(console);
        heard.underruns += frame->audio_underruns;
        for (unsigned nth = 0; nth < MACHINE_LINES; nth++) {
            int16_t expected[2];
            model_audio_sample(&model, flash, MACHINE_FLASH_SIZE, nth == FRAME_BLANK_LINES,
                               expected);
            const int16_t *got = frame->samples[nth];
            if (!plan->starving && memcmp(got, expected, sizeof expected) != 0) {
                fail_msg("frame %u, sample %u: the mixer has %d %d, the model %d %d; %u underruns",
                         count, nth, got[0], got[1], expected[0], expected[1], heard.underruns);
            }
            heard.lowest = got[0] < heard.lowest ? got[0] : heard.lowest;
            heard.highest = got[0] > heard.highest ? got[0] : heard.highest;
            heard.last_left[(count * MACHINE_LINES + nth) % KEPT_SAMPLES] = got[0];
            heard.sounding += got[0] != 0;
            now = conduct(&model, now, nth, &waited);
        }
    }
    machine_close(console);
    g_free(flash);
    assert_true(plan->starving || heard.underruns == 0);
    return heard;
}
