// Bytes that grow. A buffer starts as {0}. Once anything has been added, a zero byte that `size`
// does not count follows the data, so that it can be used as text.
#ifndef TESSERA_COMMON_BUFFER_H
#define TESSERA_COMMON_BUFFER_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "common/report.h"

typedef struct {
    uint8_t *data;
    size_t size, capacity;
} buffer;

// Adds `size` zero bytes and returns their address, which holds until the next addition.
void *buffer_extend(buffer *to, size_t size);
void buffer_append(buffer *to, const void *bytes, size_t size);
PRINTF_LIKE(2) void buffer_printf(buffer *to, const char *format, ...);
void buffer_vprintf(buffer *to, const char *format, va_list arguments);

// Adds zero bytes until the size is a multiple of `alignment`.
void buffer_align(buffer *to, size_t alignment);

// The contents as text; "" for an empty buffer.
const char *buffer_text(const buffer *of);

bool buffer_read_file(const char *path, size_t limit, buffer *contents);

// Leaves the buffer empty and fit for use.
void buffer_free(buffer *of);

#endif
