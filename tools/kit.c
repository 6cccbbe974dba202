#include "tools/kit.h"

#include <limits.h>
#include <string.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "common/file.h"
#include "common/path.h"

static char *kit_root;

char *own_path(void) {
    char path[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    return path_absolute(path);
}

void kit_open(const char *file, const char *way) {
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *root = path_join(folder, way);
    kit_root = path_absolute(root);
}

const char *kit_path(const char *name) {
    g_autofree char *path = g_canonicalize_filename(name, kit_root);
    return g_intern_string(path);
}

const char *kit_command(void) {
    return kit_path("../../bin/tessera");
}

bool kit_holds(const char *path) {
    g_autofree char *absolute = path_absolute(path);
    return path_within(absolute, kit_root) != NULL;
}

// What follows "NAME:" in the toolchain file, or null after saying why.
static char *read_setting(const char *name) {
    const char *path = kit_path("toolchain");
    g_autoptr(GString) file = file_read(path, 1 << 16);
    g_auto(GStrv) lines = g_strsplit(file ? file->str : "", "\n", 0);
    g_autofree char *start = g_strconcat(name, ":", NULL);
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, start)) {
            return g_strstrip(g_strdup(*line + strlen(start)));
        }
    }
    report_error("%s: it has no '%s' line; install Tessera again", path, name);
    return NULL;
}

bool kit_setting(const char *name, GStrvBuilder *command) {
    g_autofree char *value = read_setting(name);
    if (value && *value) {
        g_auto(GStrv) words = g_regex_split_simple(" +", value, G_REGEX_RAW, 0);
        g_strv_builder_addv(command, (const char **)words);
    }
    return value != NULL;
}

bool kit_riscv_tool(const char *tool, GStrvBuilder *command) {
    g_autofree char *prefix = read_setting("riscv");
    g_autofree char *program = g_strconcat(prefix ? prefix : "", tool, NULL);
    g_strv_builder_add(command, program);
    return prefix != NULL;
}

static bool is_built(const char *folder) {
    g_autofree char *rom = path_join(folder, BUILT_ROM);
    return g_file_test(rom, G_FILE_TEST_EXISTS);
}

GStrv kit_list(const char *shelf) {
    g_auto(GStrv) entries = folder_list(kit_path(shelf), "");
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    for (char **entry = entries; *entry; entry++) {
        if (is_built(*entry)) {
            g_strv_builder_add(folders, *entry);
        }
    }
    return g_strv_builder_end(folders);
}

const char *kit_find(const char *name) {
    static const char *const shelves[] = {"games", "examples", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(shelves) && !strchr(name, '/'); i++) {
        g_autofree char *folder = g_build_filename(kit_root, shelves[i], name, NULL);
        if (is_built(folder)) {
            return kit_path(folder);
        }
    }
    return NULL;
}
