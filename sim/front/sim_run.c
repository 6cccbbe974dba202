// sim_run(): a window if one is wanted and possible, else the headless loop.
#include <glib.h>

#include "common/report.h"
#include "sim/front/interruption.h"
#include "sim/front/run_files.h"
#include "sim/front/session.h"
#include "sim/window/display.h"
#include "sim/window/speaker.h"
#include "sim/window/window_loop.h"

enum { FRAMES_WITHOUT_DISPLAY = 120 };

// `frames` ends a run that has no other end, unless it is 0.
static int run_headless(const sim_options *options, const sim_program *program, uint32_t frames,
                        speaker *sound) {
    session *run = session_open(options, program, frames);
    if (!run) {
        return EXIT_REFUSED;
    }
    for (bool more = true; more;) {
        bool is_last = interruption_signal() != 0;
        run->watched = is_last || options->draw_all;
        more = session_step(run) && !is_last;
        if (sound) {
            speaker_play(sound, run->frame);
            speaker_wait(sound);
        }
    }
    return session_close(run);
}

// A program that ends by itself is there to be heard, which needs no display.
static int run_without_display(sim_options options, const sim_program *program) {
    options.headless = true;
    if (program->ends) {
        report_note("there is no display, so no window opens");
        speaker *sound = speaker_open();
        int status = run_headless(&options, program, 0, sound);
        speaker_close(sound);
        return status;
    }
    g_autofree char *fresh =
        options.screenshot ? NULL : run_files_fresh_path(".", program->title, ".png");
    options.screenshot = fresh ? fresh : options.screenshot;
    report_note("there is no display, so no window opens; saving a screenshot as %s",
                options.screenshot);
    return run_headless(&options, program, program->still ? 1 : FRAMES_WITHOUT_DISPLAY, NULL);
}

bool sim_options_agree(const sim_options *options) {
    const char *needs_rtl = options->lockstep  ? "--lockstep"
                            : options->profile ? "--profile"
                            : options->trace   ? "--trace"
                                               : NULL;
    if (options->native && options->emulate) {
        return report_error("--emulate and --native are two different machines; drop one");
    }
    if ((options->native || options->emulate) && needs_rtl) {
        return report_error("%s needs the RTL, which %s does not run; drop one", needs_rtl,
                            options->native ? "--native" : "--emulate");
    }
    return !options->state || options->emulate ||
           report_error("--state needs --emulate, as only the emulator has save states");
}

int sim_run(const sim_options *options, const sim_program *program) {
    if (options->headless) {
        return run_headless(options, program, program->still ? 1 : 0, NULL);
    }
    int status;
    if (display_available()) {
        session *run = session_open(options, program, 0);
        bool shown = run && window_run(run);
        status = run ? session_close(run) : EXIT_REFUSED;
        status = shown ? status : EXIT_REFUSED;
    } else {
        status = run_without_display(*options, program);
    }
    display_quit();
    return status;
}
