#include "tools/watch.h"

#include <stdio.h>
#include <string.h>

#include "common/file.h"
#include "common/process.h"
#include "tools/kit.h"
#include "tools/stamp.h"
#include "tools/text.h"

enum { LOG_LIMIT = 16 << 20, RETRY_NANOSECONDS = 1000000000 };

static int64_t product_dates(const game_watch *watch) {
    return file_time(watch->rom) + file_time(watch->module);
}

void watch_start(game_watch *watch, const char *folder, const char *built, bool native) {
    *watch = (game_watch){.inputs = text_path(built, BUILT_INPUTS),
                          .rom = text_path(built, BUILT_ROM),
                          .module = native ? text_path(built, BUILT_MODULE) : "",
                          .log = text_path(built, "reload.log")};
    watch->products = product_dates(watch);
    LIST_ADD(&watch->command, kit_command(), "build", "--quiet", "--into", built);
    if (native)
        list_add(&watch->command, "--native");
    LIST_ADD(&watch->command, "--", folder);
}

// Copies the build's messages to the terminal, and those from the first error on to the window.
static void pass_on_log(const game_watch *watch, char *message, size_t size) {
    buffer log = {0};
    if (file_exists(watch->log))
        file_read(watch->log, LOG_LIMIT, &log);
    const char *text = buffer_text(&log), *error = strstr(text, "error: ");
    fputs(text, stderr);
    // The linker's complaints come before the line that calls them an error.
    const char *from = error && !strstr(text, "collect2") ? error : text;
    // The window is narrow, so it gets the file's name without its folder.
    while (from > text && from[-1] != '\n' && from[-1] != '/')
        from--;
    snprintf(message, size, "%s", *from ? from : "The build failed.");
    buffer_free(&log);
}

static sim_change finish_build(game_watch *watch, int status, char *message, size_t size) {
    bool had_failed = watch->failed;
    watch->builder = 0;
    watch->failed = status != 0;
    pass_on_log(watch, message, size);
    if (watch->failed) {
        bool listed = stamp_is_fresh(watch->inputs, BUILT_INPUTS, NULL);
        watch->retry_after = listed ? 0 : stamp_now() + RETRY_NANOSECONDS;
        return SIM_BUILD_FAILED;
    }
    int64_t running = watch->products;
    watch->products = product_dates(watch);
    return had_failed || watch->products != running ? SIM_REBUILT : SIM_UNCHANGED;
}

sim_change watch_poll(game_watch *watch, char *message, size_t size) {
    int status;
    if (watch->builder)
        return process_has_ended(watch->builder, &status)
                   ? finish_build(watch, status, message, size)
                   : SIM_UNCHANGED;
    // A build by another command leaves the inputs fresh, but changes the products.
    bool stale = !stamp_is_fresh(watch->inputs, BUILT_INPUTS, NULL) ||
                 (!watch->failed && product_dates(watch) != watch->products);
    if (stale && stamp_now() >= watch->retry_after)
        watch->builder = process_start_logged(watch->command.items, watch->log);
    return SIM_UNCHANGED;
}

void watch_stop(game_watch *watch) {
    if (watch->builder)
        process_wait(watch->builder);
    list_free(&watch->command);
}
