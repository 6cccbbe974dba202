#include "common/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/path.h"

// Returns 0 or an errno value.
static int read_all(int file, size_t limit, GString *contents) {
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode) && (uintmax_t)status.st_size > limit) {
        return EFBIG;
    }
    char block[1 << 16];
    ssize_t size;
    do {
        size = read(file, block, sizeof block);
        if (size < 0) {
            return errno;
        }
        g_string_append_len(contents, block, size);
    } while (size > 0 && contents->len <= limit);
    return contents->len > limit ? EFBIG : 0;
}

// Null if it cannot be read, and then `error` is an errno value.
static GString *read_quietly(const char *path, size_t limit, int *error) {
    g_autoptr(GString) contents = g_string_new(NULL);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    *error = file < 0 ? errno : read_all(file, limit, contents);
    if (file >= 0) {
        close(file);
    }
    return *error ? NULL : g_steal_pointer(&contents);
}

GString *file_read(const char *path, size_t limit) {
    int error;
    GString *contents = read_quietly(path, limit, &error);
    if (error == EFBIG) {
        report_error("%s: it is larger than the limit of %zu bytes for such a file; use a smaller "
                     "one",
                     path, limit);
    } else if (error) {
        report_error("%s: cannot read it: %s", path, strerror(error));
    }
    return contents;
}

GString *file_peek(const char *path, size_t limit) {
    int error;
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? read_quietly(path, limit, &error) : NULL;
}

// Returns 0 or an errno value.
static int append(FILE *stream, const void *data, size_t size) {
    return (!size || fwrite(data, size, 1, stream) == 1) && fflush(stream) == 0 ? 0 : errno;
}

// Closes the file, and returns 0 or an errno value.
static int write_all(FILE *file, const void *data, size_t size) {
    if (!file) {
        return errno;
    }
    int error = append(file, data, size);
    if (fsync(fileno(file)) != 0 && (errno == EIO || errno == ENOSPC || errno == EDQUOT)) {
        error = errno;
    }
    fclose(file);
    return error;
}

// The new file takes the old one's permissions. Its first name is one that nothing else has.
static int replace(const char *path, const void *data, size_t size, const struct stat *old) {
    g_autofree char *target = path_resolve(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *partial = path_join(folder, ".tessera-partial-XXXXXX");
    int file = g_mkstemp_full(partial, O_WRONLY | O_CLOEXEC, 0666);
    if (file < 0) {
        return errno;
    }
    if (old) {
        fchmod(file, old->st_mode & 0777); // which some file systems do not keep
    }
    int error = write_all(fdopen(file, "wb"), data, size);
    if (!error && rename(partial, target) != 0) {
        error = errno;
    }
    if (error) {
        unlink(partial);
    }
    return error;
}

FILE *file_standard_stream(const char *path) {
    FILE *streams[] = {stdout, stderr};
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++) {
        struct stat file, its;
        if (stat(path, &file) == 0 && fstat(fileno(streams[i]), &its) == 0 &&
            its.st_dev == file.st_dev && its.st_ino == file.st_ino) {
            return streams[i];
        }
    }
    return NULL;
}

// /dev/stdout may lead to a log that others write too, which must be added to and not replaced.
bool file_write(const char *path, const void *data, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    FILE *stream = file_standard_stream(path);
    int error = stream                            ? append(stream, data, size)
                : exists && !S_ISREG(old.st_mode) ? write_all(fopen(path, "wb"), data, size)
                                                  : replace(path, data, size, exists ? &old : NULL);
    return !error || report_error("%s: cannot write it: %s", path, strerror(error));
}

bool file_holds(const char *path, const void *data, size_t size) {
    g_autoptr(GString) old = file_peek(path, size);
    return old && old->len == size && (!size || memcmp(old->str, data, size) == 0);
}

bool file_update(const char *path, const void *data, size_t size) {
    return file_holds(path, data, size) || file_write(path, data, size);
}

bool file_name_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

char *file_name_for_copy(const char *path) {
    char *copy = NULL;
    for (int number = 1; !copy || file_name_taken(copy); number++) {
        g_free(copy);
        copy = g_strdup_printf("%s.replaced-%d", path, number);
    }
    return copy;
}

bool folder_make(const char *path) {
    return g_mkdir_with_parents(path, 0777) == 0 ||
           report_error("%s: cannot make this folder: %s", path, strerror(errno));
}

static int by_bytes(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

GStrv folder_list(const char *folder, const char *extension) {
    GPtrArray *paths = g_ptr_array_new();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (name[0] != '.' && path_has_extension(name, extension)) {
            g_ptr_array_add(paths, path_join(folder, name));
        }
    }
    g_ptr_array_sort(paths, by_bytes);
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_free(paths, false);
}
