// `tessera test`: replays each of a game's recordings, and compares its last picture with the
// golden one.
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/output.h"
#include "common/path.h"
#include "sim/front/recording.h"
#include "tools/builder/build.h"
#include "tools/builder/inputs.h"
#include "tools/child.h"
#include "tools/commands/commands.h"
#include "tools/commands/golden.h"
#include "tools/kit.h"

#define TESTS_FOLDER "tests" // in the game's folder and in its build folder

typedef struct {
    const char *built, *rom, *recording, *golden;
    const char *actual, *emulated, *difference, *stats; // the files that the test writes
} golden_test;

// Any PNG of the screen's size, as one may have been compressed again since.
static const output_kind golden_kind = {"a golden picture",
                                        "\\x89PNG.{8}IHDR\\0\\0\\x02\\x80\\0\\0\\x01\\xe0", ".png",
                                        "\\x89PNG.{8}IHDR"};

// Each of these returns null, or why the test failed, for g_free().

static char *check_length(const golden_test *test) {
    recording played = {0};
    bool read = recording_load(&played, test->recording);
    uint32_t frames = played.frames;
    recording_free(&played);
    if (!read) {
        return g_strdup("the recording cannot be read");
    }
    return frames ? NULL : g_strdup("it must say where it ends, in a line such as `#: frames 120`");
}

static char *check_dropped(const char *stats) {
    json_t *figures = json_load_file(stats, 0, NULL);
    long long dropped = json_integer_value(json_object_get(figures, "dropped"));
    json_decref(figures);
    return dropped ? g_strdup_printf("%lld dropped for want of room; the log says what", dropped)
                   : NULL;
}

// `machine` is the option that chooses one, or null for the RTL.
static char *replay(const golden_test *test, const char *machine, const char *screenshot) {
    const char *words[] = {kit_command(), "run",           test->rom,      "--headless",
                           "--input",     test->recording, "--screenshot", screenshot,
                           "--stats",     test->stats,     machine,        NULL};
    unlink(screenshot);
    int status = child_wait(child_start((char **)words, CHILD_NO_LOG));
    return status == 0 ? check_dropped(test->stats)
                       : g_strdup_printf("the run ended with status %d", status);
}

static char *check(const golden_test *test, const sim_options *run) {
    if (!g_file_test(test->golden, G_FILE_TEST_EXISTS)) {
        return g_strdup_printf("there is no %s; --renew makes it", test->golden);
    }
    char *fault = replay(test,
                         run->native    ? "--native"
                         : run->emulate ? "--emulate"
                                        : NULL,
                         test->actual);
    if (fault) {
        return fault;
    }
    g_autofree char *unlike = golden_compare(test->golden, test->actual, test->difference);
    return unlike ? g_strdup_printf("%s; the picture is %s", unlike, test->actual) : NULL;
}

// A golden file that shows the right picture is left as it is.
static char *keep_as_golden(const golden_test *test) {
    g_autofree char *unlike = golden_compare(test->golden, test->actual, test->difference);
    if (!unlike) {
        return NULL;
    }
    if (!output_copy(test->golden, &golden_kind, test->actual)) {
        return g_strdup("the new picture could not be saved");
    }
    printf("renewed %s\n", test->golden);
    return NULL;
}

static char *renew(const golden_test *test) {
    if (!inputs_spare(test->built) || !output_claim(test->golden, &golden_kind)) {
        return g_strdup_printf("%s may not be replaced; rename the recording", test->golden);
    }
    char *fault = replay(test, "--emulate", test->emulated);
    fault = fault ? fault : replay(test, NULL, test->actual);
    if (fault) {
        return fault;
    }
    g_autofree char *unlike = golden_compare(test->emulated, test->actual, test->difference);
    return unlike ? g_strdup_printf("not renewed, as the RTL differs from the emulator: %s", unlike)
                  : keep_as_golden(test);
}

static bool run_test(const char *path, const char *built, const arguments *given) {
    g_autofree char *stem = path_stem(path);
    g_autofree char *rom = path_join(built, BUILT_ROM);
    g_autofree char *golden =
        g_strdup_printf("%.*s%s.png", (int)(path_name(path) - path), path, stem);
    g_autofree char *results = g_build_filename(built, TESTS_FOLDER, stem, NULL);
    g_autofree char *actual = g_strconcat(results, ".actual.png", NULL);
    g_autofree char *emulated = g_strconcat(results, ".emulated.png", NULL);
    g_autofree char *difference = g_strconcat(results, ".difference.png", NULL);
    g_autofree char *stats = g_strconcat(results, ".json", NULL);
    golden_test test = {built, rom, path, golden, actual, emulated, difference, stats};

    unlink(difference);
    g_autofree char *fault = check_length(&test);
    if (!fault) {
        fault = given->renew ? renew(&test) : check(&test, &given->run);
    }
    if (fault) {
        printf("not ok - %s: %s\n", path, fault);
    } else {
        printf("ok - %s\n", path);
    }
    return !fault;
}

static GStrv list_recordings(const char *folder) {
    g_autofree char *tests = path_join(folder, TESTS_FOLDER);
    g_auto(GStrv) at_top = folder_list(folder, ".input");
    g_auto(GStrv) within = folder_list(tests, ".input");
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_strv_builder_addv(all, (const char **)at_top);
    g_strv_builder_addv(all, (const char **)within);
    return g_strv_builder_end(all);
}

// A recording is named by its path, or by its name without the extension.
static bool choose(const char *name, char **all, GStrvBuilder *chosen) {
    for (; *all; all++) {
        g_autofree char *stem = path_stem(*all);
        if (strcmp(name, stem) == 0) {
            g_strv_builder_add(chosen, *all);
            return true;
        }
    }
    g_strv_builder_add(chosen, name);
    return g_file_test(name, G_FILE_TEST_EXISTS) ||
           report_error("%s: the game has no such recording", name);
}

// Those that are named, or else all. Null after saying why there are none.
static GStrv find_recordings(const char *folder, char **names) {
    g_auto(GStrv) all = list_recordings(folder);
    if (!*names) {
        bool any = *all || report_error("%s: there is no tests/NAME.input here; F9 in the window "
                                        "saves one",
                                        folder);
        return any ? g_steal_pointer(&all) : NULL;
    }
    g_autoptr(GStrvBuilder) chosen = g_strv_builder_new();
    for (; *names; names++) {
        if (!choose(*names, all, chosen)) {
            return NULL;
        }
    }
    return g_strv_builder_end(chosen);
}

int command_test(const arguments *given) {
    const char *folder = given->operands[0];
    g_autofree char *built = build_game(
        &(build_request){.folder = folder, .into = given->into, .native = given->run.native});
    g_auto(GStrv) recordings = built ? find_recordings(folder, given->operands + 1) : NULL;
    g_autofree char *results = recordings ? path_join(built, TESTS_FOLDER) : NULL;
    if (!results || !folder_make(results)) {
        return EXIT_REFUSED;
    }
    unsigned failed = 0;
    for (char **path = recordings; *path; path++) {
        failed += !run_test(*path, built, given);
    }
    printf("%u passed, %u failed\n", g_strv_length(recordings) - failed, failed);
    return failed ? EXIT_REFUSED : EXIT_SUCCESS;
}
