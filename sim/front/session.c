#include "sim/front/session.h"

#include <stdlib.h>
#include <string.h>

#include "common/report.h"
#include "sim/front/interruption.h"
#include "sim/front/run_files.h"
#include "sim/front/steady.h"
#include "sim/front/time_travel.h"
#include "sim/outputs/screenshot.h"
#include "sim/saves/save_file.h"

// The machine's callbacks

static uint16_t on_buttons(void *context, uint32_t update, int player) {
    session *run = context;
    if (run->repeating) {
        return recording_buttons(&run->played, update, player);
    }
    uint16_t buttons = run->held[player] | atomic_exchange(&run->pressed[player], 0);
    if (run->input.frames == 0 || update <= run->input.frames || run->options.headless) {
        buttons |= recording_buttons(&run->input, update, player);
    }
    g_mutex_lock(&run->lock);
    recording_note(&run->played, update, player, buttons);
    g_mutex_unlock(&run->lock);
    return buttons;
}

static void on_log(void *context, char byte) {
    session *run = context;
    g_mutex_lock(&run->lock);
    game_log_add(&run->log, byte);
    g_mutex_unlock(&run->lock);
}

static void on_flash_changed(void *context, uint32_t address, uint32_t size) {
    session *run = context;
    if (!run->repeating) {
        g_mutex_lock(&run->lock);
        run_saves_follow(&run->saves, run->flash, address, size);
        g_mutex_unlock(&run->lock);
    }
}

static bool on_watched(void *context) {
    const session *run = context;
    return run->watched || run->gif;
}

static char *on_find_module(void *context, uint32_t rom) {
    const sim_program *program = ((const session *)context)->program;
    return program->find_module(program->context, rom);
}

// The log and the saves

static void flush_log(session *run, bool all) {
    g_mutex_lock(&run->lock);
    game_log_print(&run->log, run->program, all);
    run->stats.dropped += run->log.dropped;
    run->log.dropped = 0;
    g_mutex_unlock(&run->lock);
}

bool session_store_saves(session *run) {
    g_mutex_lock(&run->lock);
    bool stored = run_saves_store(&run->saves);
    g_mutex_unlock(&run->lock);
    return stored;
}

// Opening

static void settle_options(session *run, uint32_t frames) {
    sim_options *options = &run->options;
    if (!options->has_seed) {
        bool fresh = !options->headless && !options->input;
        options->seed = fresh ? g_random_int() : run->input.seed;
        options->has_seed = true;
    }
    options->demo |= run->input.demo;
    if (options->headless && options->frames == 0) {
        options->frames = run->input.frames ? run->input.frames : frames;
    }
    if (options->trace_first == 0) {
        options->trace_first = options->trace_last = options->frames ? options->frames : 1;
    }
}

static void power_off(session *run) {
    if (run->console) {
        machine_close(run->console);
    } else if (run->emulator) {
        emulated_close(run->emulator);
    }
    flush_log(run, true);
    game_log_clear(&run->log);
    g_clear_pointer(&run->past, history_free);
    g_clear_pointer(&run->flash, g_free);
    g_clear_pointer(&run->report, g_free);
    recording_free(&run->played);
    run->console = NULL;
    run->emulator = NULL;
    run->frame = NULL;
}

static bool start_machine(session *run) {
    const sim_options *options = &run->options;
    if (options->profile) {
        g_free(run->profile);
        run->profile = g_new0(machine_profile, 1);
    }
    machine_desc desc = {
        .flash = run->flash,
        .last_update = options->frames,
        .context = run,
        .buttons = on_buttons,
        .log = on_log,
        .flash_changed = on_flash_changed,
        .watched = on_watched,
        .silent = options->headless && !options->wav && !run->program->ends,
        .find_module = run->program->find_module ? on_find_module : NULL,
        .live = !options->headless,
        .lockstep = options->lockstep,
        .profile = run->profile,
        .trace_path = run->trace.scratch,
        .trace_first = options->trace_first,
        .trace_last = options->trace_last,
    };
    if (options->emulate) {
        run->emulator = emulated_open(&desc);
        run->past = options->headless ? NULL : history_new();
        return true;
    }
    run->console = machine_open(&desc);
    run->failed |= !run->console;
    return run->console != NULL;
}

bool session_power_on(session *run, recording *start) {
    sim_options wanted = run->options;
    wanted.seed = start->seed;
    wanted.demo = start->demo;
    uint8_t *flash = memset(g_malloc(MACHINE_FLASH_SIZE), 0xFF, MACHINE_FLASH_SIZE);
    if (!run->program->load(run->program->context, &wanted, flash)) {
        g_free(flash);
        return false;
    }
    power_off(run);
    run->flash = flash;
    run->options = wanted;
    run->played = *start;
    *start = (recording){0};
    if (run->played.saves) {
        run_saves_replace(&run->saves, run->played.saves);
    } else {
        run->played.saves = g_memdup2(&run->saves.area, FLASH_SAVES_SIZE);
    }
    memcpy(flash + MACHINE_DIRECTORY + FLASH_SAVES_OFFSET, &run->saves.area, FLASH_SAVES_SIZE);
    return start_machine(run);
}

// A console that has gone back in time gets the file's later saves again.
bool session_restart(session *run) {
    recording start = {.seed = run->options.seed, .demo = run->options.demo};
    if (!run->saves.went_back || !run->saves.path || !session_store_saves(run)) {
        return session_power_on(run, &start);
    }
    save_memory *latest = g_new(save_memory, 1);
    start.saves = latest->bytes;
    bool started = save_file_read(run->saves.path, latest) && session_power_on(run, &start);
    run->saves.went_back = !started;
    recording_free(&start);
    return started;
}

// A headless run cannot save a state, so it must be given one.
static bool open_state(session *run) {
    const char *path = run->options.state;
    return !path || (!run->options.headless && !g_file_test(path, G_FILE_TEST_EXISTS)) ||
           time_travel_load(run, path);
}

session *session_open(const sim_options *options, const sim_program *program, uint32_t frames) {
    session *run = g_new0(session, 1);
    run->options = *options;
    run->program = program;
    g_mutex_init(&run->lock);
    bool ok = !options->input || recording_load(&run->input, options->input);
    settle_options(run, frames);
    bool trims = run->program->ends && !options->frames;
    if (ok && run_saves_open(&run->saves, options, program, run->input.saves) &&
        run_files_claim(options, run->saves.path) &&
        (!options->trace || waveform_open(&run->trace, options->trace)) &&
        (!options->wav || wav_file_open(&run->sound, options->wav, trims)) &&
        session_restart(run) && open_state(run)) {
        run->gif = options->gif ? clip_open() : NULL;
        run_saves_announce(&run->saves, false);
        interruption_catch();
        return run;
    }
    session_close(run);
    return NULL;
}

// Running

bool session_crashed(const session *run) {
    return run->frame && run->frame->state != MACHINE_RUNNING && run->frame->state != MACHINE_ENDED;
}

static void report_crash(session *run) {
    const machine_frame *frame = run->frame;
    const sim_program *program = run->program;
    g_autofree char *place =
        frame->cpu && program->locate ? program->locate(program->context, frame) : NULL;
    g_autofree char *message = NULL;
    if (frame->state == MACHINE_BROKEN) {
        message = g_strdup_printf("the hardware broke a rule: %s", frame->fault);
    } else if (frame->state == MACHINE_CRASHED) {
        message = g_strdup_printf("%s crashed in update %u%s%s", program->title, frame->updates + 1,
                                  place ? ", in " : "", place ? place : "");
    } else {
        message = g_strdup_printf("update %u of %s never ends%s%s; look for an endless loop",
                                  frame->updates + 1, program->title, place ? ": it is in " : "",
                                  place ? place : "");
    }
    report_error("%s", message);
    GString *report = g_string_new(NULL);
    g_mutex_lock(&run->lock);
    game_log_quote(&run->log, report);
    g_mutex_unlock(&run->lock);
    run->report = g_string_free(g_string_append(report, message), false);
}

bool session_step(session *run) {
    double start = run->stats.video_frames == 0 ? steady_seconds() : 0;
    if (run->past) {
        time_travel_remember(run);
    }
    run->frame = run->emulator ? emulated_next(run->emulator) : machine_next(run->console);
    bool running = run->frame->state == MACHINE_RUNNING;
    if (run->options.stats) {
        run_stats_add(&run->stats, run->frame, start, steady_seconds());
    }
    // The boot is silent, and would only make a sound's file longer than the sound.
    if (run->options.wav && run->frame->updates > 0) {
        run->failed |= !wav_file_add(&run->sound, run->frame);
    }
    if (run->gif && run->frame->updates > 0) {
        clip_add(run->gif, run->frame);
    }
    session_store_saves(run);
    flush_log(run, !running);
    if (session_crashed(run)) {
        report_crash(run);
    }
    return running && !run->failed;
}

bool session_write_recording(session *run, const char *path) {
    // The update that crashed belongs to the recording, so that a replay crashes too.
    uint32_t frames = run->frame->updates + session_crashed(run);
    g_mutex_lock(&run->lock);
    g_autoptr(GString) text = recording_format(&run->played, MAX(frames, 1));
    g_mutex_unlock(&run->lock);
    return output_write(path, &recording_kind, text->str, text->len);
}

int session_close(session *run) {
    const sim_options *options = &run->options;
    bool ran = run->frame != NULL;
    bool ok = !run->failed && !session_crashed(run);
    if (ran) {
        ok &= !options->screenshot || screenshot_write(run->frame, options->screenshot);
        ok &= !options->record || session_write_recording(run, options->record);
        ok &= !options->stats || run_stats_write(&run->stats, options->stats);
    }
    ok &= !run->gif || clip_close(run->gif, options->gif);
    ok &= wav_file_close(&run->sound);
    power_off(run);
    ok &= waveform_close(&run->trace);
    ok &= run_saves_close(&run->saves);
    if (ran && run->profile && run->program->profile) {
        run->program->profile(run->program->context, run->profile);
    }
    int signal = options->headless ? interruption_signal() : 0;
    g_mutex_clear(&run->lock);
    recording_free(&run->input);
    g_free(run->profile);
    g_free(run);
    return !ok ? EXIT_REFUSED : signal ? 128 + signal : EXIT_SUCCESS;
}
