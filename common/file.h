// Whole files and folders. A function that returns false has said why, naming the path, unless it
// is a plain question.
#ifndef TESSERA_COMMON_FILE_H
#define TESSERA_COMMON_FILE_H

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "common/report.h"

// A file's bytes, whether text or not; null after saying why. One over `limit` bytes is refused.
GString *file_read(const char *path, size_t limit);

// The same for a file that may be missing, or be no plain file: null then, and it says nothing.
GString *file_peek(const char *path, size_t limit);

// Replaces a file in one step: a crash or a full disk leaves the old one whole. A symbolic link
// is followed, and a device or pipe is simply written to. For a path that the user chose, call
// output_write() instead.
bool file_write(const char *path, const void *data, size_t size);

// The same, but leaves the file and its date alone if it already holds these bytes.
bool file_update(const char *path, const void *data, size_t size);

// Whether this is a plain file of exactly these bytes. It says nothing if it is not.
bool file_holds(const char *path, const void *data, size_t size);

// Whether anything has this name, even a link that leads nowhere.
bool file_name_taken(const char *path);

// The first of PATH.replaced-1, PATH.replaced-2 and so on that is not taken. The caller frees it.
char *file_name_for_copy(const char *path);

// stdout or stderr if the path leads where that stream goes; otherwise null.
FILE *file_standard_stream(const char *path);

// Makes a folder, and those above it, where they are missing.
bool folder_make(const char *path);

// The paths of a folder's entries whose names end in `extension` ("" for all), sorted, without the
// hidden ones. A missing folder has none.
GStrv folder_list(const char *folder, const char *extension);

#endif
