#include "common/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/path.h"

#define FOLDER_MARK ".tessera-build"

enum { HEAD_SIZE = 512 }; // of a file, for the patterns

// Files that exist are known by their inodes, and all files by their resolved paths: an editor
// gives a source a new inode each time that it saves it.
typedef struct {
    GHashTable *inodes, *paths;
} file_set;

static file_set spared, claimed;
static bool stdout_is_claimed;

static char *inode_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0
               ? g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino)
               : NULL;
}

static void set_add(file_set *set, const char *path) {
    if (!set->paths) {
        set->inodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        set->paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    char *inode = inode_of(path);
    if (inode) {
        g_hash_table_replace(set->inodes, inode, g_strdup(path));
    }
    g_hash_table_add(set->paths, path_resolve(path));
}

static bool set_has(const file_set *set, const char *path) {
    if (!set->paths) {
        return false;
    }
    g_autofree char *resolved = path_resolve(path);
    g_autofree char *inode = inode_of(path);
    // An inode is used again once its file is gone, so look whether it is still that file's.
    const char *noted = inode ? g_hash_table_lookup(set->inodes, inode) : NULL;
    g_autofree char *noted_inode = noted ? inode_of(noted) : NULL;
    return g_hash_table_contains(set->paths, resolved) ||
           (noted_inode && strcmp(noted_inode, inode) == 0);
}

// A terminal or /dev/null holds nothing that could be lost.
static bool holds_nothing(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISCHR(status.st_mode);
}

static bool starts_with(const char *path, const char *pattern) {
    char head[HEAD_SIZE];
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    ssize_t size = file < 0 ? -1 : read(file, head, sizeof head);
    if (file >= 0) {
        close(file);
    }
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0, NULL);
    return size >= 0 && g_regex_match_full(regex, head, size, 0, 0, NULL, NULL);
}

static bool is_earlier_output(const char *path, const output_kind *kind) {
    g_autofree char *resolved = path_resolve(path);
    bool may_be_damaged = kind->extension && path_has_extension(resolved, kind->extension) &&
                          starts_with(path, "(?!TROM|TesseraSave)") &&
                          !(kind->sound && starts_with(path, kind->sound));
    return may_be_damaged || starts_with(path, kind->own);
}

static bool check_permitted(const char *path, const char *what) {
    return access(what, W_OK) == 0 ||
           report_error("%s: cannot write it: %s", path, strerror(errno));
}

static bool refuse_input(const char *path) {
    return report_error("%s: this command reads it, and would overwrite it; name another file",
                        path);
}

static bool check(const char *path, const output_kind *kind) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (!exists && errno != ENOENT) {
        return report_error("%s: cannot write it: %s", path, strerror(errno));
    }
    if (holds_nothing(path)) {
        return check_permitted(path, path);
    }
    if (set_has(&spared, path)) {
        return refuse_input(path);
    }
    if (exists && (S_ISFIFO(status.st_mode) || file_standard_stream(path))) {
        return true;
    }
    if (g_str_has_suffix(path, "/") || (exists && !S_ISREG(status.st_mode))) {
        return report_error("%s: cannot write it: it is a folder or a device; name a file", path);
    }
    // A new file is made beside the old one, and then takes its place.
    g_autofree char *resolved = path_resolve(path);
    g_autofree char *folder = g_path_get_dirname(resolved);
    if (!check_permitted(path, folder) || (exists && !check_permitted(path, path))) {
        return false;
    }
    return !exists || status.st_size == 0 || is_earlier_output(path, kind) ||
           report_error("%s: this exists and is not %s, so it was left alone; name another file, "
                        "or delete this one",
                        path, kind->name);
}

bool output_spare(const char *path) {
    set_add(&spared, path);
    return !set_has(&claimed, path) || refuse_input(path);
}

bool output_claim(const char *path, const output_kind *kind) {
    if (!path) {
        return true;
    }
    if (set_has(&claimed, path)) {
        return report_error("%s: this command would use it for two things, and overwrite one; name "
                            "another file",
                            path);
    }
    if (!check(path, kind)) {
        return false;
    }
    if (!holds_nothing(path)) {
        set_add(&claimed, path);
    }
    stdout_is_claimed |= output_is_stdout(path);
    return true;
}

bool output_write(const char *path, const output_kind *kind, const void *data, size_t size) {
    return check(path, kind) && file_write(path, data, size);
}

bool output_copy(const char *path, const output_kind *kind, const char *from) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(from, false, &error);
    return file ? output_write(path, kind, g_mapped_file_get_contents(file),
                               g_mapped_file_get_length(file))
                : report_error("%s: cannot write it: %s", path, error->message);
}

bool output_is_stdout(const char *path) {
    return path && file_standard_stream(path) == stdout && !holds_nothing(path);
}

bool output_has_stdout(void) {
    return stdout_is_claimed;
}

// Release 0.1.0 left no mark but its list of inputs.
static bool was_built_in(const char *folder) {
    g_autofree char *mark = g_build_filename(folder, FOLDER_MARK, NULL);
    g_autofree char *inputs = g_build_filename(folder, "inputs", NULL);
    return g_file_test(mark, G_FILE_TEST_EXISTS) || starts_with(inputs, "inputs\n-?[0-9]+ /");
}

bool output_claim_folder(const char *folder, const char *const *names) {
    static const char note[] = "`tessera build` keeps its files in this folder.\n";
    for (; *names; names++) {
        g_autofree char *path = g_build_filename(folder, *names, NULL);
        // In this order, because another build may be taking the folder at the same time.
        if (file_name_taken(path) && !was_built_in(folder)) {
            return report_error("%s: a build would replace this, and no build made it; move it "
                                "away, or name another folder with --into",
                                path);
        }
    }
    g_autofree char *mark = g_build_filename(folder, FOLDER_MARK, NULL);
    return folder_make(folder) && (file_name_taken(mark) || file_write(mark, note, strlen(note)));
}
