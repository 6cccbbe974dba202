#include "tools/kit.h"

#include <limits.h>
#include <string.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "common/file.h"
#include "common/path.h"
#include "tools/text.h"

static const char *kit_root;

const char *own_path(void) {
    char path[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    return text_keep(path_absolute(path));
}

void kit_open(const char *root) {
    kit_root = text_keep(path_absolute(root));
}

const char *kit_path(const char *name) {
    return text_path(kit_root, name);
}

const char *kit_command(void) {
    return text_keep(path_absolute(kit_path("../../bin/tessera")));
}

bool kit_holds(const char *path) {
    const char *root = kit_path("");
    return strncmp(text_keep(path_absolute(path)), root, strlen(root)) == 0;
}

bool kit_setting(const char *name, string_list *command) {
    const char *path = kit_path("toolchain");
    buffer file = {0};
    if (!buffer_read_file(path, 1 << 16, &file)) {
        return report_error("the kit is incomplete; install Tessera again");
    }
    string_list lines = {0};
    list_split(&lines, buffer_text(&file), "\n");
    size_t length = strlen(name);
    bool found = false;
    for (size_t i = 0; i < lines.count && !found; i++) {
        found = strncmp(lines.items[i], name, length) == 0 && lines.items[i][length] == ':';
        if (found) {
            list_split(command, lines.items[i] + length + 1, " ");
        }
    }
    list_free(&lines);
    buffer_free(&file);
    return found || report_error("%s: it has no '%s' line; install Tessera again", path, name);
}

bool kit_riscv_tool(const char *tool, string_list *command) {
    string_list prefix = {0};
    bool found = kit_setting("riscv", &prefix);
    list_printf(command, "%s%s", prefix.count ? prefix.items[0] : "", tool);
    list_free(&prefix);
    return found;
}

static bool is_built(const char *folder) {
    return file_exists(text_path(folder, BUILT_ROM));
}

void kit_list(const char *shelf, string_list *folders) {
    string_list entries = {0};
    list_folder(&entries, kit_path(shelf), "");
    for (size_t i = 0; i < entries.count; i++) {
        if (is_built(entries.items[i])) {
            list_add(folders, entries.items[i]);
        }
    }
    list_free(&entries);
}

const char *kit_find(const char *name) {
    static const char *const shelves[] = {"games/", "examples/", ""};
    for (size_t i = 0; i < sizeof shelves / sizeof *shelves && !strchr(name, '/'); i++) {
        const char *folder = kit_path(text_printf("%s%s", shelves[i], name));
        if (is_built(folder)) {
            return folder;
        }
    }
    return NULL;
}
