// Allocation that never returns null: out of memory, the program says so and exits. The results
// go to free().
#ifndef TESSERA_COMMON_ALLOC_H
#define TESSERA_COMMON_ALLOC_H

#include <stddef.h>

#include "common/report.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

__attribute__((returns_nonnull)) void *alloc_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *alloc_resize(void *items, size_t count, size_t size);
__attribute__((returns_nonnull)) char *alloc_text(const char *text);
__attribute__((returns_nonnull)) PRINTF_LIKE(1) char *alloc_printf(const char *format, ...);

// Makes room for one more item in an array that holds `count`, and that only this has allocated.
__attribute__((returns_nonnull)) void *alloc_grow(void *items, size_t count, size_t size);

// Appends to such an array: `APPEND(map->layers, map->layer_count) = layer;`.
#define APPEND(items, count)                                                                       \
    (*((items) = alloc_grow((items), (count), sizeof(__typeof__(*(items)))), &(items)[(count)++]))

#endif
