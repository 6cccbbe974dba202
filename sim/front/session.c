#include "sim/front/session.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/path.h"
#include "sim/front/run_files.h"
#include "sim/front/steady.h"
#include "sim/front/time_travel.h"
#include "sim/outputs/screenshot.h"

enum {
    SAVES_ADDRESS = MACHINE_DIRECTORY + FLASH_SAVES_OFFSET,
    STORE_RETRY_SECONDS = 5,
};

static volatile sig_atomic_t interruption;

// A second signal kills, so that a stuck simulator can still be stopped.
static void on_interruption(int number) {
    interruption = number;
}

static void catch_interruptions(void) {
    struct sigaction action = {.sa_handler = on_interruption,
                               .sa_flags = SA_RESTART | SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool session_interrupted(void) {
    return interruption != 0;
}

// The machine's callbacks

static uint16_t on_buttons(void *context, uint32_t update, int player) {
    session *run = context;
    if (run->repeating) {
        return recording_buttons(&run->play, update, player);
    }
    uint16_t buttons = run->held[player] | atomic_exchange(&run->pressed[player], 0);
    if (run->script.frames == 0 || update <= run->script.frames || run->options.headless) {
        buttons |= recording_buttons(&run->script, update, player);
    }
    pthread_mutex_lock(&run->lock);
    recording_note(&run->play, update, player, buttons);
    pthread_mutex_unlock(&run->lock);
    return buttons;
}

static void on_log(void *context, char byte) {
    session *run = context;
    pthread_mutex_lock(&run->lock);
    game_log_add(&run->log, byte);
    pthread_mutex_unlock(&run->lock);
}

static void on_flash_changed(void *context, uint32_t address, uint32_t size) {
    session *run = context;
    uint32_t offset = address - SAVES_ADDRESS;
    if (!run->repeating && offset < FLASH_SAVES_SIZE && size <= FLASH_SAVES_SIZE - offset) {
        pthread_mutex_lock(&run->lock);
        memcpy(run->saves.bytes + offset, run->flash + address, size);
        run->saves_changed = true;
        pthread_mutex_unlock(&run->lock);
    }
}

static bool on_watched(void *context) {
    const session *run = context;
    return run->watched || run->pictures;
}

// The log and the saves

static void flush_log(session *run, bool all) {
    pthread_mutex_lock(&run->lock);
    game_log_print(&run->log, run->program, all);
    run->stats.dropped += run->log.dropped;
    run->log.dropped = 0;
    pthread_mutex_unlock(&run->lock);
}

static void tell_of_saves(const session *run, bool saved) {
    if (run->save_path && run->program->saves_used) {
        run->program->saves_used(run->program->context, run->save_path, saved);
    }
}

bool session_store_saves(session *run) {
    pthread_mutex_lock(&run->lock);
    if (run->save_path && run->saves_changed && steady_seconds() >= run->store_time) {
        if (save_file_store(run->save_path, &run->stored, &run->saves)) {
            run->stored = run->saves;
            run->saves_changed = false;
            tell_of_saves(run, true);
        } else {
            run->store_time = steady_seconds() + STORE_RETRY_SECONDS;
        }
    }
    bool stored = !run->save_path || !run->saves_changed;
    pthread_mutex_unlock(&run->lock);
    return stored;
}

// A replay never touches the user's own saves unless --save names them.
static bool open_saves(session *run) {
    const sim_options *options = &run->options;
    memset(&run->saves, 0xFF, sizeof run->saves);
    if (options->save) {
        run->save_path = alloc_text(options->save);
    } else if (run->script.saves) {
        memcpy(&run->saves, run->script.saves, sizeof run->saves);
    } else if (!options->headless && !options->input && !run->program->no_saves) {
        run->save_path = path_user_data("saves");
        char *folder = path_folder(run->save_path);
        bool made = folder_make(folder);
        free(folder);
        if (!made) {
            return false;
        }
    }
    if (run->save_path && !save_file_read(run->save_path, &run->saves)) {
        return false;
    }
    run->stored = run->saves;
    return true;
}

// Opening

static void settle_options(session *run, uint32_t frames) {
    sim_options *options = &run->options;
    if (!options->has_seed) {
        bool fresh = !options->headless && !options->input;
        options->seed = fresh ? (uint32_t)time(NULL) * 1000 + getpid() % 1000 : run->script.seed;
        options->has_seed = true;
    }
    options->demo |= run->script.demo;
    if (options->headless && options->frames == 0) {
        options->frames = run->script.frames ? run->script.frames : frames;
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
    game_log_free(&run->log);
    history_free(run->past);
    free(run->flash);
    recording_free(&run->play);
    buffer_free(&run->report);
    run->console = NULL;
    run->emulator = NULL;
    run->past = NULL;
    run->flash = NULL;
    run->frame = NULL;
}

bool session_power_on(session *run, recording *play) {
    sim_options wanted = run->options;
    wanted.seed = play->seed;
    wanted.demo = play->demo;
    uint8_t *flash = memset(alloc_resize(NULL, MACHINE_FLASH_SIZE, 1), 0xFF, MACHINE_FLASH_SIZE);
    if (!run->program->load(run->program->context, &wanted, flash)) {
        free(flash);
        return false;
    }
    power_off(run);
    run->flash = flash;
    run->options = wanted;
    run->play = *play;
    *play = (recording){0};
    if (!run->play.saves) {
        run->play.saves =
            memcpy(alloc_zeroed(1, sizeof run->saves), &run->saves, sizeof run->saves);
    }
    memcpy(&run->saves, run->play.saves, sizeof run->saves);
    memcpy(flash + SAVES_ADDRESS, &run->saves, sizeof run->saves);
    const sim_options *options = &run->options;
    if (options->profile) {
        free(run->profile);
        run->profile = alloc_zeroed(1, sizeof *run->profile);
    }
    machine_desc desc = {
        .flash = flash,
        .last_update = options->frames,
        .context = run,
        .buttons = on_buttons,
        .log = on_log,
        .flash_changed = on_flash_changed,
        .watched = on_watched,
        .silent = options->headless && !options->wav && !run->program->ends,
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

// A console that has gone back in time gets the file's later saves again.
bool session_restart(session *run) {
    recording play = {.seed = run->options.seed, .demo = run->options.demo};
    if (!run->went_back || !run->save_path || !session_store_saves(run)) {
        return session_power_on(run, &play);
    }
    save_memory *latest = alloc_zeroed(1, sizeof *latest);
    play.saves = latest->bytes;
    bool started = save_file_read(run->save_path, latest) && session_power_on(run, &play);
    if (started) {
        run->stored = *latest;
        run->went_back = false;
    }
    recording_free(&play);
    return started;
}

// A headless run cannot save a state, so it must be given one.
static bool open_state(session *run) {
    const char *path = run->options.state;
    return !path || (!run->options.headless && !file_exists(path)) || time_travel_load(run, path);
}

session *session_open(const sim_options *options, const sim_program *program, uint32_t frames) {
    session *run = alloc_zeroed(1, sizeof *run);
    run->options = *options;
    run->program = program;
    pthread_mutex_init(&run->lock, NULL);
    bool ok = !options->input || recording_load(&run->script, options->input);
    settle_options(run, frames);
    bool trims = run->program->ends && !options->frames;
    if (ok && open_saves(run) && run_files_claim(options, run->save_path) &&
        (!options->trace || waveform_open(&run->trace, options->trace)) &&
        (!options->wav || wav_file_open(&run->sound, options->wav, trims)) &&
        session_restart(run) && open_state(run)) {
        run->pictures = options->gif ? clip_open() : NULL;
        tell_of_saves(run, false);
        catch_interruptions();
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
    const char *place =
        frame->cpu && program->locate ? program->locate(program->context, frame) : NULL;
    char *message;
    if (frame->state == MACHINE_BROKEN) {
        message = alloc_printf("the hardware broke a rule: %s", frame->fault);
    } else if (frame->state == MACHINE_CRASHED) {
        message = alloc_printf("%s crashed in update %u%s%s", program->title, frame->updates + 1,
                               place ? ", in " : "", place ? place : "");
    } else {
        message = alloc_printf("update %u of %s never ends%s%s; look for an endless loop",
                               frame->updates + 1, program->title, place ? ": it is in " : "",
                               place ? place : "");
    }
    report_line("error: ", "%s", message);
    game_log_quote(&run->log, &run->report);
    buffer_printf(&run->report, "%s\n", message);
    free(message);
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
    if (run->pictures && run->frame->updates > 0) {
        clip_add(run->pictures, run->frame);
    }
    session_store_saves(run);
    flush_log(run, !running);
    if (session_crashed(run)) {
        report_crash(run);
    }
    return running && !run->failed;
}

bool session_write_play(session *run, const char *path) {
    // The update that crashed belongs to the play, so that a replay crashes too.
    uint32_t frames = run->frame->updates + session_crashed(run);
    buffer text = {0};
    pthread_mutex_lock(&run->lock);
    recording_format(&run->play, frames ? frames : 1, &text);
    pthread_mutex_unlock(&run->lock);
    bool ok = output_write(path, &recording_kind, text.data, text.size);
    buffer_free(&text);
    return ok;
}

int session_close(session *run) {
    const sim_options *options = &run->options;
    bool ran = run->frame != NULL;
    bool ok = !run->failed && !session_crashed(run);
    if (ran) {
        ok &= !options->screenshot || screenshot_write(run->frame, options->screenshot);
        ok &= !options->record || session_write_play(run, options->record);
        ok &= !options->stats || run_stats_write(&run->stats, options->stats);
    }
    ok &= !run->pictures || clip_close(run->pictures, options->gif);
    ok &= wav_file_close(&run->sound);
    power_off(run);
    ok &= waveform_close(&run->trace);
    run->store_time = 0;
    ok &= session_store_saves(run);
    if (ran && run->profile && run->program->profile) {
        run->program->profile(run->program->context, run->profile);
    }
    bool cut_short = options->headless && interruption;
    pthread_mutex_destroy(&run->lock);
    recording_free(&run->script);
    free(run->save_path);
    free(run->profile);
    free(run);
    return !ok ? SIM_EXIT_FAILED : cut_short ? 128 + interruption : SIM_EXIT_OK;
}
