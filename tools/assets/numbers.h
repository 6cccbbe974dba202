// Small pieces of arithmetic that several parts of the compiler need.
#ifndef TESSERA_ASSETS_NUMBERS_H
#define TESSERA_ASSETS_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FIXED_ONE = 65536 }; // as a ts_fixed

// Numbers as people type them. Each returns false unless all of `text` is one.
bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value);
bool parse_color(const char *text, uint32_t *argb); // [#][AA]RRGGBB

// A quick hash for a table's keys. `size` is a multiple of 8.
unsigned hash_block(const void *block, size_t size);

// Orders whole numbers that are kept in pointers, as GLib's lists and tables keep them.
int compare_pointed_numbers(const void *a, const void *b);

static inline int ceil_div(int value, int divisor) {
    return value > 0 ? (value + divisor - 1) / divisor : value / divisor;
}

static inline int floor_div(int value, int divisor) {
    return -ceil_div(-value, divisor);
}

// How many updates a step of an animation takes if it lasts from `start` to `end`, in ms. Rounding
// each end, not the length, keeps a whole loop in time.
int updates_between(int64_t start, int64_t end);

#endif
