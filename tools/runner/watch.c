#include "tools/runner/watch.h"

#include <glib.h>
#include <string.h>

#include "common/file.h"
#include "common/process.h"
#include "tools/builder/digest.h"
#include "tools/kit.h"
#include "tools/builder/stamp.h"
#include "tools/text.h"

// A failed build is tried again after a second and several times what it took.
enum { LOG_LIMIT = 16 << 20, RETRY_NANOSECONDS = 1000000000, RETRY_FACTOR = 5 };

static char *product_digests(const game_watch *watch) {
    g_autofree char *rom = g_strdup(digest_of_contents(watch->rom));
    return g_strconcat(rom, digest_of_contents(watch->module), NULL);
}

void watch_start(game_watch *watch, const char *folder, const char *built, bool native) {
    *watch = (game_watch){.inputs = text_path(built, BUILT_INPUTS),
                          .rom = text_path(built, BUILT_ROM),
                          .module = native ? text_path(built, BUILT_MODULE) : ""};
    watch->products = product_digests(watch);
    LIST_ADD(&watch->command, kit_command(), "build", "--quiet", "--into", built);
    if (native) {
        list_add(&watch->command, "--native");
    }
    LIST_ADD(&watch->command, "--", folder);
}

static char *log_path(const game_watch *watch) {
    return g_strdup_printf("/dev/fd/%d", fileno(watch->log));
}

static void start_build(game_watch *watch) {
    watch->log = tmpfile();
    if (watch->log) {
        g_autofree char *log = log_path(watch);
        watch->started = digest_now();
        watch->builder = process_start_logged(watch->command.items, log);
    }
}

static char *take_log(game_watch *watch) {
    g_autofree char *path = log_path(watch);
    buffer log = {0};
    rewind(watch->log);
    buffer_read_file(path, LOG_LIMIT, &log);
    fclose(watch->log);
    char *text = g_strdup(buffer_text(&log));
    buffer_free(&log);
    return text;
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
    string_list listed = {0};
    bool changed = !stamp_is_fresh(watch->inputs, BUILT_INPUTS, &listed);
    bool known = listed.count > 0;
    list_free(&listed);
    if (watch->failure) {
        return (changed && known) || digest_now() >= watch->retry_after;
    }
    // A build by another command leaves the inputs fresh, but changes the products.
    g_autofree char *products = product_digests(watch);
    return changed || strcmp(products, watch->products) != 0;
}

sim_change watch_poll(game_watch *watch, char *message, size_t size) {
    int status;
    if (watch->builder && process_has_ended(watch->builder, &status)) {
        return finish_build(watch, status, message, size);
    }
    if (!watch->builder && must_build(watch)) {
        start_build(watch);
    }
    return SIM_UNCHANGED;
}

void watch_stop(game_watch *watch) {
    if (watch->builder) {
        process_wait(watch->builder);
        fclose(watch->log);
    }
    g_free(watch->products);
    g_free(watch->failure);
    list_free(&watch->command);
}
