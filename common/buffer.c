#include "common/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/alloc.h"
#include "common/file.h"

void *buffer_extend(buffer *to, size_t size) {
    if (size >= to->capacity - to->size) {
        size_t needed = to->size + size + 1;
        to->capacity = needed > 2 * to->capacity ? needed : 2 * to->capacity;
        to->data = alloc_resize(to->data, to->capacity, 1);
    }
    uint8_t *added = to->data + to->size;
    memset(added, 0, size + 1);
    to->size += size;
    return added;
}

void buffer_append(buffer *to, const void *bytes, size_t size) {
    void *added = buffer_extend(to, size);
    if (size) {
        memcpy(added, bytes, size);
    }
}

void buffer_printf(buffer *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(to, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(buffer *to, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int printed = vsnprintf(NULL, 0, format, arguments);
    size_t length = printed > 0 ? (size_t)printed : 0;
    vsnprintf(buffer_extend(to, length), length + 1, format, again);
    va_end(again);
}

void buffer_align(buffer *to, size_t alignment) {
    buffer_extend(to, (alignment - to->size % alignment) % alignment);
}

const char *buffer_text(const buffer *of) {
    return of->data ? (const char *)of->data : "";
}

bool buffer_read_file(const char *path, size_t limit, buffer *contents) {
    g_autoptr(GString) read = file_read(path, limit);
    if (read) {
        buffer_append(contents, read->str, read->len);
    }
    return read;
}

void buffer_free(buffer *of) {
    free(of->data);
    *of = (buffer){0};
}
