#include "tools/assets/numbers.h"

#include <string.h>

#include <glib.h>

bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value) {
    return g_ascii_string_to_signed(text, 10, least, most, value, NULL);
}

bool parse_color(const char *text, uint32_t *argb) {
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8)) {
        return false;
    }
    *argb = (uint32_t)g_ascii_strtoull(text, NULL, 16) | (digits == 6 ? 0xFF000000U : 0);
    return true;
}

unsigned hash_block(const void *block, size_t size) {
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t part = 0;
        memcpy(&part, (const uint8_t *)block + at, sizeof part);
        hash = (hash ^ hash >> 32 ^ part) * 0x9E3779B97F4A7C15U;
    }
    return (unsigned)(hash >> 32);
}

int compare_pointed_numbers(const void *a, const void *b) {
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

int updates_between(int64_t start, int64_t end) {
    return (int)CLAMP((end * 60 + 500) / 1000 - (start * 60 + 500) / 1000, 1, UINT16_MAX);
}
