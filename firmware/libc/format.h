// The printf family's formatting. It takes every format that the compiler's check accepts and
// prints what glibc prints, so the console agrees with a native game. picolibc's own stops at 17
// digits, rounds them twice, and lacks %n, %b, %m, %ls and %Lf.
#ifndef TESSERA_LIBC_FORMAT_H
#define TESSERA_LIBC_FORMAT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

// Where text goes: between `next` and `end`, and once that is full to `stream`, if there is one.
typedef struct {
    char *next, *end;
    FILE *stream;
    int (*put)(int letter, FILE *stream);
    int count; // of all the characters, those that found no room too
} format_output;

// NOLINTBEGIN(bugprone-reserved-identifier): a game may use any name that is not reserved.

// Returns the count.
int __format(format_output *out, const char *format, va_list arguments);

// ---- Between format.c and format_float.c

// One conversion, such as "%-8.3s".
typedef struct {
    bool left, zeros, alternate;
    char plus;            // what stands for a positive number's sign: '+', ' ' or 0
    int width, precision; // the precision is negative if there is none
    char letter;
} format_field;

void __format_put(format_output *out, char letter);

// Writes what comes before a field's body of `length` characters: padding, and a prefix such as
// "-0x". Returns how many spaces must follow the body.
int __format_open(format_output *out, const format_field *field, const char *prefix, int length);

void __format_repeat(format_output *out, char letter, int count);

// The build links this only into games that may need it; see tools/builder/printf_parts.h.
void __format_float(format_output *out, const format_field *field, const void *value, bool is_long);

// NOLINTEND(bugprone-reserved-identifier)

#endif
