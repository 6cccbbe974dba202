// Messages to the user, on standard error. Each names the file, the place and the fix, as in
// "hop/level.tmx:12: layer 'Ground' has 9 columns, not 10; save it again in Tiled".
#ifndef TESSERA_COMMON_REPORT_H
#define TESSERA_COMMON_REPORT_H

#include <stdbool.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

// Exit statuses, besides EXIT_SUCCESS.
enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

// Prints "tessera: error: ...", with a line end. It is false, for `return report_error(...)`.
#define report_error(...) (report_line("error: ", __VA_ARGS__), report_failed())
#define report_warning(...) report_line("warning: ", __VA_ARGS__)
#define report_note(...) report_line("", __VA_ARGS__)

PRINTF_LIKE(2) void report_line(const char *kind, const char *format, ...);

static inline bool report_failed(void) {
    return false;
}

#endif
