// A session is one run of the simulator, from its options to its exit status: a machine with its
// flash, input, saves and log, and the files that the options ask for. The headless loop and the
// window both drive it, a frame at a time.
#ifndef TESSERA_FRONT_SESSION_H
#define TESSERA_FRONT_SESSION_H

#include <glib.h>
#include <stdatomic.h>

#include "sim/front/emulated.h"
#include "sim/front/game_log.h"
#include "sim/front/history.h"
#include "sim/front/recording.h"
#include "sim/front/run_saves.h"
#include "sim/machine.h"
#include "sim/outputs/clip.h"
#include "sim/outputs/run_stats.h"
#include "sim/outputs/wav_file.h"
#include "sim/outputs/waveform.h"
#include "sim/sim.h"

typedef struct {
    sim_options options; // with the defaults and the recording's settings filled in
    const sim_program *program;
    const machine_frame *frame; // the latest; null before the first
    char *report;               // after a crash, the end of the game's log and why it stopped

    // For the loop to set.
    bool watched;           // somebody will look at the next frame
    atomic_uint held[2];    // live buttons
    atomic_uint pressed[2]; // those that no update has seen yet, so that a short tap counts

    machine *console;   // the RTL or a native game, unless there is an emulator
    emulated *emulator; // with --emulate
    uint8_t *flash;
    machine_profile *profile;
    recording input; // from --input
    wav_file sound;
    waveform trace;
    clip *gif; // for --gif
    run_stats stats;
    bool failed; // a file could not be written

    // For time_travel.h.
    history *past;  // with the emulator, in a window
    bool repeating; // the buttons are those of `played`, and nothing is saved

    // What the machine's callbacks change, perhaps from another thread.
    GMutex lock;
    recording played; // every button since power-on
    game_log log;
    run_saves saves;
} session;

// On failure it prints why and returns null. A headless run whose length neither the options nor
// their recording give stops after `frames`, unless that is 0.
session *session_open(const sim_options *options, const sim_program *program, uint32_t frames);

// Runs a frame. Returns false if it is the last.
bool session_step(session *run);

// Whether the latest frame is one at which the game or the hardware went wrong.
bool session_crashed(const session *run);

// Powers the console off and on, with a freshly loaded flash and the same saves. If that cannot be
// loaded, the old one runs on.
bool session_restart(session *run);

// The same, with the seed, the demo flag and any saves of a recording, which it takes over if it
// succeeds.
bool session_power_on(session *run, recording *start);

// Returns false while the save file lacks something. A failure is tried again, but not at once.
bool session_store_saves(session *run);

// Writes the recording up to the latest frame.
bool session_write_recording(session *run, const char *path);

// Writes the files, and returns the exit status.
int session_close(session *run);

#endif
