// A moment holds no picture. So the run returns to the moment before a frame, and runs that again.
#include "sim/front/time_travel.h"

#include <glib.h>
#include <string.h>

#include "common/report.h"
#include "sim/front/interruption.h"
#include "sim/front/state_file.h"

void time_travel_remember(session *run) {
    g_autofree moment *now = g_new(moment, 1);
    snapshot_take(&now->console, emulated_state(run->emulator), run->flash);
    memcpy(now->booted, run->log.booted, sizeof now->booted);
    history_add(run->past, now);
}

static bool can_go_back(session *run) {
    return session_store_saves(run) ||
           report_error("the save file lacks the latest save, which going back would lose");
}

static void return_to(session *run, const moment *then) {
    emulated_restore(run->emulator, &then->console);
    g_strlcpy(run->log.booted, then->booted, sizeof run->log.booted);
}

static uint32_t checksum_of(const session *run) {
    return run->program->rom_checksum(run->program->context);
}

// Runs a frame from the recording's buttons. It has been logged and saved once already.
static void repeat_frame(session *run) {
    run->repeating = run->log.quiet = run->watched = true;
    run->frame = emulated_next(run->emulator);
    game_log_print(&run->log, run->program, false);
    run->repeating = run->log.quiet = false;
}

// Makes the rest of the run agree with the console.
static void arrive(session *run) {
    const emulator *console = emulated_state(run->emulator);
    recording_cut(&run->played, console->system.buttons_update);
    run_saves_replace(&run->saves, console->saves);
    run->saves.went_back = true;
    g_clear_pointer(&run->report, g_free);
    game_log_announce(&run->log, run->program);
}

bool time_travel_rewind(session *run, int frames) {
    if (!can_go_back(run)) {
        return false;
    }
    int gone = 0;
    while (gone < frames && history_go_back(run->past)) {
        gone++;
    }
    if (gone > 0) {
        return_to(run, history_latest(run->past));
        repeat_frame(run);
        arrive(run);
    }
    return true;
}

bool time_travel_save(session *run, const char *path) {
    if (run->frame->state != MACHINE_RUNNING) {
        return report_error("%s: not saved, as the game has stopped; rewind first", path);
    }
    saved_state state = {run->frame->updates, run->played, (moment *)history_latest(run->past)};
    return state_file_write(path, run->flash, checksum_of(run), &state);
}

// Without a moment to return to, the whole recording is repeated from power-on.
static void resume(session *run, const saved_state *state) {
    if (state->before) {
        return_to(run, state->before);
    }
    do {
        if (run->past) {
            time_travel_remember(run);
        }
        repeat_frame(run);
    } while (run->frame->updates < state->updates && run->frame->state == MACHINE_RUNNING &&
             !interruption_signal());
    arrive(run);
}

static bool ends_later(const session *run, const char *path, const saved_state *state) {
    return run->options.frames == 0 || run->options.frames > state->updates ||
           report_error("%s: the state is at update %u, so the run must end after that, not at %u",
                        path, state->updates, run->options.frames);
}

bool time_travel_load(session *run, const char *path) {
    saved_state state = {0};
    bool loaded = state_file_read(path, run->flash, checksum_of(run), &state) &&
                  ends_later(run, path, &state) && can_go_back(run) &&
                  session_power_on(run, &state.played);
    if (loaded) {
        resume(run, &state);
    }
    saved_state_free(&state);
    return loaded;
}
