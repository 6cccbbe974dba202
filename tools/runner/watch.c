#include "tools/runner/watch.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "common/file.h"
#include "common/path.h"
#include "tools/builder/digest.h"
#include "tools/builder/inputs.h"
#include "tools/child.h"
#include "tools/kit.h"

// A failed build is tried again after a second and several times what it took.
enum { LOG_LIMIT = 16 << 20, RETRY_NANOSECONDS = 1000000000, RETRY_FACTOR = 5 };

struct game_watch {
    GStrv command;
    const char *built;
    bool native;
    FILE *log;           // it has no name, as the build folder may be deleted at any time
    GPid builder;        // 0 unless a build is under way
    int64_t started;     // when it began
    char *products;      // digests of the running ROM and module
    char *failure;       // what the last build said, if it failed
    int64_t retry_after; // a failure may end with no change to a file that the build knew of
};

static char *product_digests(const game_watch *watch) {
    g_autofree char *rom = path_join(watch->built, BUILT_ROM);
    g_autofree char *module = path_join(watch->built, BUILT_MODULE);
    g_autofree char *first = g_strdup(digest_of_contents(rom));
    return g_strconcat(first, watch->native ? digest_of_contents(module) : NULL, NULL);
}

game_watch *watch_start(const char *folder, const char *built, bool native) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, kit_command(), "build", "--quiet", "--into", built,
                            native ? "--native" : NULL, NULL);
    g_strv_builder_add_many(command, "--", folder, NULL);
    game_watch *watch = g_new(game_watch, 1);
    *watch = (game_watch){.command = g_strv_builder_end(command), .built = built, .native = native};
    watch->products = product_digests(watch);
    return watch;
}

static void start_build(game_watch *watch) {
    watch->log = tmpfile();
    if (watch->log) {
        watch->started = digest_now();
        watch->builder = child_start(watch->command, fileno(watch->log));
    }
}

static char *take_log(game_watch *watch) {
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", fileno(watch->log));
    rewind(watch->log);
    g_autoptr(GString) log = file_read(path, LOG_LIMIT);
    fclose(watch->log);
    return g_strdup(log ? log->str : "");
}

// The part of a build's messages that the window shows: from the first error on.
static const char *first_error(const char *text) {
    const char *error = strstr(text, "error: ");
    // The linker's complaints come before the line that calls them an error.
    const char *from = error && !strstr(text, "collect2") ? error : text;
    // The window is narrow, so it gets the file's name without its folder.
    while (from > text && from[-1] != '\n' && from[-1] != '/') {
        from--;
    }
    return *from ? from : "The build failed.";
}

static sim_change finish_build(game_watch *watch, int status, char *message, size_t size) {
    g_autofree char *said = take_log(watch);
    g_autofree char *last_failure = g_steal_pointer(&watch->failure);
    bool repeated = g_strcmp0(said, last_failure) == 0;
    fputs(repeated ? "" : said, stderr);
    watch->builder = 0;
    if (status != 0) {
        int64_t now = digest_now();
        watch->retry_after = now + RETRY_NANOSECONDS + RETRY_FACTOR * (now - watch->started);
        snprintf(message, size, "%s", first_error(said));
        watch->failure = g_steal_pointer(&said);
        return repeated ? SIM_UNCHANGED : SIM_BUILD_FAILED;
    }
    g_autofree char *running = watch->products;
    watch->products = product_digests(watch);
    return last_failure || strcmp(watch->products, running) != 0 ? SIM_REBUILT : SIM_UNCHANGED;
}

static bool must_build(const game_watch *watch) {
    bool changed = !inputs_are_unchanged(watch->built);
    if (watch->failure) {
        return (changed && inputs_are_known(watch->built)) || digest_now() >= watch->retry_after;
    }
    // A build by another command leaves the inputs fresh, but changes the products.
    g_autofree char *products = product_digests(watch);
    return changed || strcmp(products, watch->products) != 0;
}

sim_change watch_poll(game_watch *watch, char *message, size_t size) {
    int status;
    if (watch->builder && child_has_ended(watch->builder, &status)) {
        return finish_build(watch, status, message, size);
    }
    if (!watch->builder && must_build(watch)) {
        start_build(watch);
    }
    return SIM_UNCHANGED;
}

void watch_stop(game_watch *watch) {
    if (watch->builder) {
        child_wait(watch->builder);
        fclose(watch->log);
    }
    g_free(watch->products);
    g_free(watch->failure);
    g_strfreev(watch->command);
    g_free(watch);
}
