// `tessera test`: replays each of a game's recordings, and compares its last picture with the
// golden one.
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/output.h"
#include "common/path.h"
#include "common/process.h"
#include "sim/front/recording.h"
#include "tools/builder/build.h"
#include "tools/commands/commands.h"
#include "tools/commands/golden.h"
#include "tools/kit.h"
#include "tools/builder/stamp.h"
#include "tools/text.h"

typedef struct {
    const char *rom, *recording, *golden;
    const char *results;       // how the names of this test's other files begin
    const string_list *inputs; // the files that the game is made from
} golden_test;

// Any PNG of the screen's size, as one may have been compressed again since.
static const output_kind golden_kind = {"a golden picture",
                                        "\\x89PNG.{8}IHDR\\0\\0\\x02\\x80\\0\\0\\x01\\xe0", ".png",
                                        "\\x89PNG.{8}IHDR"};

static const char *result_path(const golden_test *test, const char *kind) {
    return text_printf("%s.%s.png", test->results, kind);
}

// Each of these returns null, or why the test failed.

static const char *check_length(const golden_test *test) {
    recording played = {0};
    bool read = recording_load(&played, test->recording);
    uint32_t frames = played.frames;
    recording_free(&played);
    if (!read) {
        return "the recording cannot be read";
    }
    return frames ? NULL : "it must say where it ends, in a line such as `#: frames 120`";
}

static const char *check_dropped(const char *stats) {
    json_t *figures = json_load_file(stats, 0, NULL);
    long long dropped = json_integer_value(json_object_get(figures, "dropped"));
    json_decref(figures);
    return dropped == 0 ? NULL
                        : text_printf("%lld dropped for want of room; the log says what", dropped);
}

// `machine` is the option that chooses one, or null for the RTL.
static const char *replay(const golden_test *test, const char *machine, const char *screenshot) {
    const char *stats = text_printf("%s.json", test->results);
    string_list words = {0};
    LIST_ADD(&words, kit_command(), "run", test->rom, "--headless", "--input", test->recording,
             "--screenshot", screenshot, "--stats", stats);
    if (machine) {
        list_add(&words, machine);
    }
    unlink(screenshot);
    int status = process_run(words.items, NULL);
    list_free(&words);
    return status == 0 ? check_dropped(stats) : text_printf("the run ended with status %d", status);
}

static const char *check(const golden_test *test, const char *machine) {
    if (!file_exists(test->golden)) {
        return text_printf("there is no %s; --renew makes it", test->golden);
    }
    const char *actual = result_path(test, "actual");
    const char *fault = replay(test, machine, actual);
    if (fault) {
        return fault;
    }
    fault = golden_compare(test->golden, actual, result_path(test, "difference"));
    return fault ? text_printf("%s; the picture is %s", fault, actual) : NULL;
}

static const char *renew(const golden_test *test) {
    for (size_t i = 0; i < test->inputs->count; i++) {
        output_spare(test->inputs->items[i]);
    }
    if (!output_claim(test->golden, &golden_kind)) {
        return text_printf("%s may not be replaced; rename the recording", test->golden);
    }
    const char *actual = result_path(test, "actual"), *emulated = result_path(test, "emulated");
    const char *difference = result_path(test, "difference");
    const char *fault = replay(test, "--emulate", emulated);
    if (!fault) {
        fault = replay(test, NULL, actual);
    }
    if (fault) {
        return fault;
    }
    fault = golden_compare(emulated, actual, difference);
    if (fault) {
        return text_printf("not renewed, as the RTL differs from the emulator: %s", fault);
    }
    if (file_exists(test->golden) && !golden_compare(test->golden, actual, difference)) {
        return NULL;
    }

    bool saved = output_copy(test->golden, &golden_kind, actual);
    if (saved) {
        printf("renewed %s\n", test->golden);
    }
    return saved ? NULL : "the new picture could not be saved";
}

static bool run_test(const char *recording, const char *built, const arguments *given) {
    const char *stem = text_keep(path_stem(recording));
    string_list inputs = {0};
    stamp_is_fresh(text_path(built, BUILT_INPUTS), BUILT_INPUTS, &inputs);
    golden_test test = {
        .inputs = &inputs,
        .rom = text_path(built, BUILT_ROM),
        .recording = recording,
        .golden = text_path(text_keep(path_folder(recording)), text_printf("%s.png", stem)),
        .results = text_printf("%s/tests/%s", built, stem),
    };
    unlink(result_path(&test, "difference"));
    const char *fault = check_length(&test);
    if (!fault) {
        fault = given->renew ? renew(&test)
                             : check(&test, given->native    ? "--native"
                                            : given->emulate ? "--emulate"
                                                             : NULL);
    }
    if (fault) {
        printf("not ok - %s: %s\n", recording, fault);
    } else {
        printf("ok - %s\n", recording);
    }
    list_free(&inputs);
    return !fault;
}

// A recording is named by its path, or by its name without the extension.
static bool choose(const char *name, const string_list *all, string_list *chosen) {
    for (size_t i = 0; i < all->count; i++) {
        if (strcmp(name, text_keep(path_stem(all->items[i]))) == 0) {
            list_add(chosen, all->items[i]);
            return true;
        }
    }
    list_add(chosen, name);
    return file_exists(name) || report_error("%s: the game has no such recording", name);
}

static bool find_recordings(const arguments *given, string_list *chosen) {
    const char *folder = given->operands.items[0];
    string_list all = {0};
    list_folder(&all, folder, ".input");
    list_folder(&all, text_path(folder, "tests"), ".input");
    bool found = true;
    for (size_t i = 1; i < given->operands.count && found; i++) {
        found = choose(given->operands.items[i], &all, chosen);
    }
    if (given->operands.count == 1) {
        list_add_all(chosen, (const char *const *)all.items);
    }
    list_free(&all);
    return found &&
           (chosen->count || report_error("%s: there is no tests/NAME.input here; F9 in the window "
                                          "saves one",
                                          folder));
}

int command_test(const arguments *given) {
    if (given->native && given->emulate) {
        report_error("--emulate and --native are two different machines; drop one");
        return EXIT_USAGE;
    }
    const char *built = build_game(&(build_request){
        .folder = given->operands.items[0], .into = given->into, .native = given->native});
    string_list recordings = {0};
    bool ready =
        built && find_recordings(given, &recordings) && folder_make(text_path(built, "tests"));
    size_t failed = 0;
    for (size_t i = 0; i < recordings.count && ready; i++) {
        failed += !run_test(recordings.items[i], built, given);
    }
    if (ready) {
        printf("%zu passed, %zu failed\n", recordings.count - failed, failed);
    }
    list_free(&recordings);
    return ready && !failed ? EXIT_SUCCESS : EXIT_REFUSED;
}
