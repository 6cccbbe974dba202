#include "sim/window/window_files.h"

#include <glib.h>
#include <string.h>

#include "common/file.h"
#include "sim/front/run_files.h"
#include "sim/front/state_file.h"
#include "sim/front/time_travel.h"
#include "sim/outputs/screenshot.h"

static char *outcome(bool saved, const char *what, const char *path) {
    if (saved) {
        report_note("saved %s as %s", what, path);
    }
    return g_strdup_printf("%s %s as %s", saved ? "Saved" : "Could not save", what, path);
}

char *window_save_test(session *run) {
    const char *folder = run->program->test_folder ? run->program->test_folder : ".";
    g_autofree char *path = run_files_fresh_path(folder, "play", ".input");
    g_autofree char *picture = g_strdup_printf("%.*s.png", (int)(strrchr(path, '.') - path), path);
    bool saved = folder_make(folder) && screenshot_write(run->frame, picture) &&
                 session_write_recording(run, path);
    return outcome(saved, "a test", path);
}

char *window_save_screenshot(const session *run) {
    g_autofree char *path = run_files_fresh_path(".", run->program->title, ".png");
    return outcome(screenshot_write(run->frame, path), "a screenshot", path);
}

char *window_save_clip(const session *run, clip *filmed) {
    g_autofree char *path = run_files_fresh_path(".", run->program->title, ".gif");
    return outcome(clip_close(filmed, path), "a clip", path);
}

static char *state_path(const session *run) {
    return run->options.state ? g_strdup(run->options.state) : state_file_usual_path(run->flash);
}

char *window_save_state(session *run) {
    g_autofree char *path = state_path(run);
    g_autofree char *folder = g_path_get_dirname(path);
    return outcome(folder_make(folder) && time_travel_save(run, path), "the state", path);
}

char *window_load_state(session *run, bool *loaded) {
    g_autofree char *path = state_path(run);
    bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
    *loaded = exists && time_travel_load(run, path);
    if (*loaded) {
        report_note("loaded the state %s, at update %u", path, run->frame->updates);
        return g_strdup("Loaded the state");
    }
    return g_strdup(exists ? "The state was refused; the terminal says why"
                           : "There is no state yet; F7 saves one");
}
