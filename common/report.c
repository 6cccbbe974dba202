#include "common/report.h"

#include <stdarg.h>
#include <stdio.h>

void report_line(const char *kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    flockfile(stderr);
    fprintf(stderr, "tessera: %s", kind);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    funlockfile(stderr);
    va_end(arguments);
}
