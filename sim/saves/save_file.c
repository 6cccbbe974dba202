#include "sim/saves/save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/file.h"
#include "common/path.h"

static bool check(const char *path, const GString *contents) {
    switch (save_file_check(contents->str, contents->len)) {
    case SAVE_FILE_FOREIGN:
        return report_error("%s: this is not a Tessera save file; name another with --save", path);
    case SAVE_FILE_NEWER:
        return report_error("%s: this is a version %u save file, and this Tessera reads up to %d; "
                            "update Tessera, or name another file with --save",
                            path, ((const save_file *)contents->str)->version, SAVE_FILE_VERSION);
    case SAVE_FILE_WRONG_SIZE:
        return report_error("%s: this save file has %zu bytes, not %zu; restore it from a copy, or "
                            "move it away to start afresh",
                            path, contents->len, sizeof(save_file));
    default:
        return true;
    }
}

// Saves are read back before each write, which a pipe or a terminal would never finish.
static bool check_kind(const char *path) {
    bool discards = strcmp(path, "/dev/null") == 0;
    return discards || (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !file_standard_stream(path)) ||
           report_error("%s: saves need an ordinary file of their own; name another with --save",
                        path);
}

bool save_file_read(const char *path, save_memory *area) {
    memset(area, 0xFF, sizeof *area);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    g_autoptr(GString) contents = check_kind(path) ? file_read(path, 64 * sizeof(save_file)) : NULL;
    if (!contents || (contents->len > 0 && !check(path, contents))) {
        return false;
    }
    if (contents->len > 0) {
        *area = ((const save_file *)contents->str)->area;
    }
    return true;
}

// The lock is on the folder, because the file itself is replaced. Closing the result releases it.
static int lock_folder_of(const char *path) {
    g_autofree char *target = path_resolve(path);
    g_autofree char *folder = g_path_get_dirname(target);
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock < 0) {
        report_error("%s: cannot write it: %s", path, strerror(errno));
    } else {
        while (flock(lock, LOCK_EX) != 0 && errno == EINTR) {
        }
    }
    return lock;
}

static bool keep_copy(const char *path, const save_file *file) {
    g_autofree char *copy = file_name_for_copy(path);
    bool ok = file_write(copy, file, sizeof *file);
    if (ok) {
        report_warning("%s: this save replaces other progress in the same game, from another "
                       "simulator or from before a rewind; --save %s plays on from that",
                       path, copy);
    }
    return ok;
}

static bool apply_changes(const char *path, save_file *file, const save_memory *before,
                          const save_memory *after) {
    if (memcmp(&file->area, before, sizeof *before) == 0) {
        file->area = *after;
        return true;
    }
    g_autofree save_memory *merged = g_memdup2(&file->area, sizeof *merged);
    save_merge_result result = save_merge(merged, before, after);
    bool ok =
        result == SAVE_MERGED ||
        (result == SAVE_MERGE_REPLACED ? keep_copy(path, file)
                                       : report_error("%s: there is no room for both simulators' "
                                                      "saves; move the file away to start another",
                                                      path));
    file->area = *merged;
    return ok;
}

bool save_file_store(const char *path, const save_memory *before, const save_memory *after) {
    int lock = lock_folder_of(path);
    if (lock < 0) {
        return false;
    }
    g_autofree save_file *file = g_new0(save_file, 1);
    save_file_init(file);
    bool ok = save_file_read(path, &file->area) && apply_changes(path, file, before, after) &&
              file_write(path, file, sizeof *file);
    close(lock);
    return ok;
}
