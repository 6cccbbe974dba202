#include "tools/builder/sources.h"

#include "common/file.h"
#include "common/path.h"
#include "tools/kit.h"

// A game may be kept in a folder that has much else in it, such as a home folder. Beyond src/, only
// this many of the nearest folders are searched for headers.
enum { MOST_OTHER_FOLDERS = 500 };

typedef struct {
    GStrvBuilder *c_files, *headers, *folders;
    GHashTable *seen; // links may lead to a folder twice, or round in a circle
} search;

static bool is_header(const char *path) {
    static const char *const extensions[] = {".h", ".inc", ".inl", ".def", ".gch"};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        if (path_has_extension(path, extensions[i])) {
            return true;
        }
    }
    return false;
}

static bool is_build_folder(const char *folder) {
    g_autofree char *lock = path_join(folder, BUILT_LOCK);
    g_autofree char *console = path_join(folder, "console");
    return g_file_test(lock, G_FILE_TEST_EXISTS) && g_file_test(console, G_FILE_TEST_IS_DIR);
}

// Adds what one folder holds, and puts its own folders in `inner`.
static void add_folder(search *s, const char *folder, bool compiled, GPtrArray *inner) {
    g_strv_builder_add(s->folders, folder);
    g_auto(GStrv) entries = folder_list(folder, "");
    for (char **path = entries; *path; path++) {
        if (g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            g_ptr_array_add(inner, g_strdup(*path));
        } else if (is_header(*path)) {
            g_strv_builder_add(s->headers, *path);
        } else if (compiled && path_has_extension(*path, ".c")) {
            g_strv_builder_add(s->c_files, *path);
        }
    }
}

// Searches the nearest folders first, and at most that many.
static void add_trees(search *s, GPtrArray *folders, bool compiled, guint most) {
    for (guint i = 0; i < folders->len && i < most; i++) {
        const char *folder = folders->pdata[i];
        if (g_hash_table_add(s->seen, path_absolute(folder)) && !is_build_folder(folder)) {
            add_folder(s, folder, compiled, folders);
        }
    }
}

game_sources sources_find(const char *folder, const char *into) {
    g_autoptr(GStrvBuilder) c_files = g_strv_builder_new();
    g_autoptr(GStrvBuilder) headers = g_strv_builder_new();
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) compiled = g_ptr_array_new_with_free_func(g_free);
    search s = {c_files, headers, folders, seen};
    g_hash_table_add(seen, g_strdup(into));
    g_hash_table_add(seen, g_strdup(folder));

    add_folder(&s, folder, true, others);
    for (guint i = 0; i < others->len; i++) {
        if (g_ascii_strcasecmp(path_name(others->pdata[i]), SOURCES_FOLDER) == 0) {
            g_ptr_array_add(compiled, g_strdup(others->pdata[i]));
        }
    }
    add_trees(&s, compiled, true, G_MAXUINT);
    add_trees(&s, others, false, MOST_OTHER_FOLDERS);
    return (game_sources){g_strv_builder_end(c_files), g_strv_builder_end(headers),
                          g_strv_builder_end(folders)};
}

void sources_free(game_sources *sources) {
    g_strfreev(sources->c_files);
    g_strfreev(sources->headers);
    g_strfreev(sources->folders);
}
