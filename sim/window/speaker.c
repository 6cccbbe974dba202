#include "sim/window/speaker.h"

#include <SDL.h>
#include <math.h>

#include "common/report.h"
#include "sim/front/steady.h"
#include "sim/window/stretch.h"

enum {
    DEVICE_SAMPLES = 4 * STRETCH_BLOCK,
    SHORTEST_QUEUE = 3 * MACHINE_LINES, // to aim for, just after a frame has been added
    LONGEST_QUEUE = 8 * MACHINE_LINES,
    CATCH_UP_FRAMES = 3,
};

static const double frame_seconds = 1.0 / MACHINE_FRAME_RATE;
static const double pace_gain = 0.1;
static const double most_pace_change = 0.05;

struct speaker {
    SDL_AudioDeviceID device; // 0 if there is none
    stretch queue;
    double queued; // averaged, because the device takes samples in lumps
    double target; // for that average
    bool on_time;  // the last wait had time to spare
    bool fed;      // since the last wait
    double due;    // when the next frame is
};

static void on_device_hungry(void *context, Uint8 *bytes, int size) {
    speaker *sound = context;
    int16_t(*samples)[2] = (int16_t(*)[2])bytes;
    for (size_t done = 0; done < size / sizeof *samples; done += STRETCH_BLOCK) {
        stretch_pull(&sound->queue, samples + done);
    }
}

speaker *speaker_open(void) {
    speaker *sound = g_new0(speaker, 1);
    sound->queued = sound->target = SHORTEST_QUEUE;
    SDL_AudioSpec format = {
        .freq = MACHINE_SAMPLE_RATE,
        .format = AUDIO_S16SYS,
        .channels = 2,
        .samples = DEVICE_SAMPLES,
        .callback = on_device_hungry,
        .userdata = sound,
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, false, &format, NULL, 0);
    }
    if (sound->device) {
        SDL_PauseAudioDevice(sound->device, false);
    } else {
        report_note("there is no sound device (%s), so the console is silent", SDL_GetError());
    }
    return sound;
}

void speaker_play(speaker *sound, const machine_frame *frame) {
    if (!sound->device) {
        return;
    }
    SDL_LockAudioDevice(sound->device);
    // Running dry although frames are on time means that the device takes big lumps.
    double change = sound->queue.repeats > 0 && sound->on_time ? STRETCH_BLOCK : -0.1;
    sound->target = CLAMP(sound->target + change, SHORTEST_QUEUE, LONGEST_QUEUE);
    stretch_push(&sound->queue, frame->samples, MACHINE_LINES);
    sound->queued += (stretch_queued(&sound->queue) - sound->queued) / 16;
    SDL_UnlockAudioDevice(sound->device);
    sound->fed = true;
}

static void sleep_for(double seconds) {
    g_usleep((gulong)(seconds * G_USEC_PER_SEC));
}

// Frames come evenly by the clock, a little slower while the queue is long and a little faster
// while it is short. In the long run they therefore keep the device's time exactly.
void speaker_wait(speaker *sound) {
    double excess = sound->fed ? sound->queued / sound->target - 1 : 0;
    sound->fed = false;
    double now = steady_seconds();
    sound->due +=
        frame_seconds * (1 + CLAMP(pace_gain * excess, -most_pace_change, most_pace_change));
    sound->due = fmax(sound->due, now - CATCH_UP_FRAMES * frame_seconds);
    sound->on_time = sound->due > now;
    if (sound->on_time) {
        sleep_for(sound->due - now);
    }
}

void speaker_close(speaker *sound) {
    if (sound->device) {
        static const machine_frame silence;
        speaker_play(sound, &silence);
        sleep_for((sound->queued + DEVICE_SAMPLES) / MACHINE_SAMPLE_RATE);
        SDL_CloseAudioDevice(sound->device);
    }
    g_free(sound);
}
