#include "tools/stamp.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/file.h"

enum { STAMP_LIMIT = 16 << 20, NO_SUCH_TIME = -1 };

int64_t stamp_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

bool stamp_write(const char *path, const char *recipe, const string_list *files, int64_t started) {
    buffer stamp = {0};
    buffer_printf(&stamp, "%s\n", recipe);
    for (size_t i = 0; i < files->count; i++) {
        int64_t time = file_time(files->items[i]);
        bool changed_meanwhile = time > started && time <= stamp_now();
        buffer_printf(&stamp, "%" PRId64 " %s\n", changed_meanwhile ? NO_SUCH_TIME : time,
                      files->items[i]);
    }
    bool written = file_update(path, stamp.data, stamp.size);
    buffer_free(&stamp);
    return written;
}

bool stamp_is_fresh(const char *path, const char *recipe, string_list *files) {
    buffer stamp = {0};
    if (!file_exists(path) || !file_read(path, STAMP_LIMIT, &stamp))
        return false;
    string_list lines = {0};
    list_split(&lines, buffer_text(&stamp), "\n");
    bool fresh = lines.count > 0 && strcmp(lines.items[0], recipe) == 0;
    for (size_t i = 1; i < lines.count; i++) {
        char *file;
        int64_t time = strtoll(lines.items[i], &file, 10);
        file += *file == ' ';
        fresh = fresh && time == file_time(file);
        if (files)
            list_add(files, file);
    }
    list_free(&lines);
    buffer_free(&stamp);
    return fresh;
}
