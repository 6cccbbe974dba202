#include "tools/builder/saved_sizes.h"

#include <glib.h>
#include <stdlib.h>

#include "common/file.h"

bool saved_sizes_apply(const char *object) {
    g_autoptr(GRegex) call = g_regex_new("ts_(save|slot)_(read|write)\\x00", G_REGEX_RAW, 0, NULL);
    g_autofree char *contents = NULL;
    gsize size = 0;
    return g_file_get_contents(object, &contents, &size, NULL) &&
           g_regex_match_full(call, contents, (gssize)size, 0, 0, NULL, NULL);
}

static GArray *sizes_in(const char *listing) {
    // For x86 the number 8 is written $8.
    g_autoptr(GRegex) mark =
        g_regex_new("\\.ident\\s+\"tessera saves \\D?\\K\\d+", G_REGEX_RAW, 0, NULL);
    GArray *sizes = g_array_new(false, false, sizeof(long));
    g_autofree char *text = NULL;
    g_file_get_contents(listing, &text, NULL, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(mark, text ? text : "", 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *digits = g_match_info_fetch(match, 0);
        long size = strtol(digits, NULL, 10);
        g_array_append_val(sizes, size);
    }
    return sizes;
}

static bool holds(const GArray *sizes, long size) {
    for (guint i = 0; i < sizes->len; i++) {
        if (g_array_index(sizes, long, i) == size) {
            return true;
        }
    }
    return false;
}

// The first size in `these` that is not in `those`, or 0.
static long only_in(const GArray *these, const GArray *those) {
    for (guint i = 0; i < these->len; i++) {
        if (!holds(those, g_array_index(these, long, i))) {
            return g_array_index(these, long, i);
        }
    }
    return 0;
}

void saved_sizes_compare(const char *source, const char *console_listing,
                         const char *native_listing) {
    g_autoptr(GArray) console = sizes_in(console_listing);
    g_autoptr(GArray) native = sizes_in(native_listing);
    long on_console = only_in(console, native), on_host = only_in(native, console);
    if (on_console && on_host) {
        report_warning("%s: it saves %ld bytes on the console but %ld with --native, so each would "
                       "misread the other's saves. In what is saved, use int32_t in place of long, "
                       "size_t and pointers.",
                       source, on_console, on_host);
    }
}
