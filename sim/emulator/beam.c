#include "sim/emulator/beam.h"

#include <stddef.h>

// What an access to the video core takes, beyond an ordinary load or store.
enum { VBLANK_ACCESS_CLOCKS = 2, PICTURE_ACCESS_PERIOD = 32 };

// The lines that have begun by now, and that an access can therefore no longer change.
static int lines_begun(const emulator_run *run) {
    uint32_t line = run->console->clock / MACHINE_LINE_CLOCKS;
    return line < MACHINE_LINES ? (int)line + 1 : MACHINE_LINES;
}

static void pass_video_lines(emulator_run *run, int end, bool draw) {
    model_video *video = &run->console->video;
    machine_frame *frame = &run->output->frame;
    for (; run->video_lines < end; run->video_lines++) {
        int y = run->video_lines - MACHINE_FIRST_SHOWN_LINE;
        if (run->video_lines == MACHINE_VBLANK_LINES) {
            model_video_begin_frame(video);
            frame->overflow_lines = 0;
        } else if (y >= 0) {
            model_line line = model_video_line(video, draw ? frame->pixels[y] : NULL);
            frame->sprite_pixels[y] = line.sprite_pixels;
            frame->overflow_lines += line.overflow;
        }
    }
}

static void pass_audio_lines(emulator_run *run, int end) {
    model_audio *audio = &run->console->audio;
    for (; run->audio_lines < end && !run->host->silent; run->audio_lines++) {
        model_audio_sample(audio, run->host->flash, MACHINE_FLASH_SIZE,
                           run->audio_lines == MACHINE_FIRST_SHOWN_LINE,
                           run->output->frame.samples[run->audio_lines]);
    }
}

// These lines are drawn even for a blind host, since the frame may yet turn out to be the last.
static void wait_for_video(emulator_run *run) {
    uint32_t *clock = &run->console->clock;
    pass_video_lines(run, lines_begun(run), true);
    bool vblank = *clock < MACHINE_VBLANK_CLOCKS;
    *clock +=
        vblank ? VBLANK_ACCESS_CLOCKS : PICTURE_ACCESS_PERIOD - *clock % PICTURE_ACCESS_PERIOD;
}

uint32_t beam_video_read(emulator_run *run, uint32_t offset) {
    wait_for_video(run);
    return model_video_read(&run->console->video, offset);
}

void beam_video_write(emulator_run *run, uint32_t offset, uint32_t value) {
    wait_for_video(run);
    model_video_write(&run->console->video, offset, value);
    if (run->host->video_written) {
        run->host->video_written(run->host->context, offset, value);
    }
}

void beam_audio_write(emulator_run *run, uint32_t offset, uint32_t value) {
    pass_audio_lines(run, lines_begun(run));
    model_audio_write(&run->console->audio, offset, value);
}

void beam_end_frame(emulator_run *run, bool draw) {
    pass_video_lines(run, MACHINE_LINES, draw);
    pass_audio_lines(run, MACHINE_LINES);
}
