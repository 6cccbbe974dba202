#include "common/path.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

char *path_join(const char *folder, const char *name) {
    bool alone = g_path_is_absolute(name) || strcmp(folder, ".") == 0;
    return alone ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

const char *path_within(const char *path, const char *folder) {
    size_t length = strlen(folder) - g_str_has_suffix(folder, "/");
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? g_strndup(name, dot - name) : g_strdup(name);
}

bool path_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path), tail = strlen(extension);
    return length >= tail && g_ascii_strcasecmp(path + length - tail, extension) == 0;
}

char *path_absolute(const char *path) {
    char *resolved = realpath(path, NULL);
    return resolved ? resolved : g_strdup(path);
}

char *path_resolve(const char *path) {
    enum { MOST_LINKS = 40 };
    g_autofree char *at = g_strdup(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *target = g_file_read_link(at, NULL);
        if (!target) {
            break;
        }
        g_autofree char *link_folder = g_path_get_dirname(at);
        g_free(at);
        at = path_join(link_folder, target);
    }
    g_autofree char *folder = g_path_get_dirname(at);
    g_autofree char *resolved = path_absolute(folder);
    return path_join(resolved, path_name(at));
}

// A relative XDG_DATA_HOME does not count, or the saves would change with the current folder.
char *path_user_data(const char *name) {
    const char *data = g_get_user_data_dir();
    return g_path_is_absolute(data)
               ? g_build_filename(data, "tessera", name, NULL)
               : g_build_filename(g_get_home_dir(), ".local", "share", "tessera", name, NULL);
}
