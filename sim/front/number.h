// Whole numbers as users type them, in options and recordings.
#ifndef TESSERA_FRONT_NUMBER_H
#define TESSERA_FRONT_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

// Reads the decimal digits at *text and moves past them. False if there are none, or too many.
static inline bool number_read(const char **text, uint32_t *number) {
    const char *start = *text;
    uint64_t sum = 0;
    for (; **text >= '0' && **text <= '9' && sum <= UINT32_MAX; ++*text) {
        sum = sum * 10 + (uint64_t)(**text - '0');
    }
    *number = (uint32_t)sum;
    return *text > start && sum <= UINT32_MAX;
}

// The same for a text that holds nothing else.
static inline bool number_parse(const char *text, uint32_t *number) {
    return number_read(&text, number) && *text == '\0';
}

#endif
