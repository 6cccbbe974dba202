#include "tools/builder/sources.h"

#include <glib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/file.h"
#include "common/path.h"
#include "tools/kit.h"

// A game may be kept in a folder that has much else in it, such as a home folder. Beyond src/, only
// this many of the nearest folders are searched for headers.
enum { MOST_OTHER_FOLDERS = 500 };

typedef struct {
    game_sources found;
    GHashTable *seen; // links may lead to a folder twice, or round in a circle
} search;

static bool is_header(const char *path) {
    static const char *const extensions[] = {".h", ".inc", ".inl", ".def", ".gch"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (path_has_extension(path, extensions[i])) {
            return true;
        }
    }
    return false;
}

static bool is_build_folder(const char *folder) {
    g_autofree char *lock = path_join(folder, BUILT_LOCK);
    g_autofree char *console = path_join(folder, "console");
    return file_exists(lock) && file_is_folder(console);
}

// Adds what one folder holds, and puts its own folders in `inner`.
static void search_folder(search *s, const char *folder, bool compiled, string_list *inner) {
    if (!g_hash_table_add(s->seen, path_absolute(folder)) ||
        (s->found.folders.count > 0 && is_build_folder(folder))) {
        return;
    }
    list_add(&s->found.folders, folder);
    string_list entries = {0};
    list_folder(&entries, folder, "");
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        if (file_is_folder(path)) {
            list_add(inner, path);
        } else if (is_header(path)) {
            list_add(&s->found.headers, path);
        } else if (compiled && path_has_extension(path, ".c")) {
            list_add(&s->found.c_files, path);
        }
    }
    list_free(&entries);
}

game_sources sources_find(const char *folder, const char *into) {
    search s = {.seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_hash_table_add(s.seen, g_strdup(into));
    string_list others = {0}, compiled = {0};
    search_folder(&s, folder, true, &others);
    for (size_t i = 0; i < others.count; i++) {
        if (g_ascii_strcasecmp(path_name(others.items[i]), SOURCES_FOLDER) == 0) {
            list_add(&compiled, others.items[i]);
        }
    }
    for (size_t i = 0; i < compiled.count; i++) {
        search_folder(&s, compiled.items[i], true, &compiled);
    }
    for (size_t i = 0; i < others.count && i < MOST_OTHER_FOLDERS; i++) {
        search_folder(&s, others.items[i], false, &others);
    }
    list_free(&others);
    list_free(&compiled);
    g_hash_table_unref(s.seen);
    return s.found;
}

void sources_free(game_sources *sources) {
    list_free(&sources->c_files);
    list_free(&sources->headers);
    list_free(&sources->folders);
}
