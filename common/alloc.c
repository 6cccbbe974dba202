#include "common/alloc.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/buffer.h"

static void *checked(void *memory) {
    if (!memory) {
        report_error("out of memory");
        exit(EXIT_REFUSED);
    }
    return memory;
}

void *alloc_zeroed(size_t count, size_t size) {
    return checked(count && size ? calloc(count, size) : calloc(1, 1));
}

void *alloc_resize(void *items, size_t count, size_t size) {
    size_t bytes = 0;
    bool overflows = __builtin_mul_overflow(count, size, &bytes);
    return checked(overflows ? NULL : realloc(items, bytes ? bytes : 1));
}

char *alloc_text(const char *text) {
    return checked(strdup(text));
}

char *alloc_printf(const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return (char *)text.data;
}

// The capacity is not stored: it is the count, rounded up to a power of two.
void *alloc_grow(void *items, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0;
    return full ? alloc_resize(items, count ? 2 * count : 1, size) : items;
}
