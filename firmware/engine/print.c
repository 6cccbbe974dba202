// Formatted text, the log, and stopping with a message.
#include "engine/engine.h"

enum { LINE_SIZE = 160, DIGITS_SIZE = 12 };

// Writes backwards from `end`, and returns the first digit.
static char *digits_of(uint32_t number, bool hex, char *end) {
    do {
        uint32_t rest = hex ? number / 16 : (uint32_t)((uint64_t)number * 0xCCCCCCCDU >> 35);
        *--end = "0123456789abcdef"[number - rest * (hex ? 16 : 10)];
        number = rest;
    } while (number != 0);
    return end;
}

static char *repeat(char *out, const char *end, char letter, int count) {
    for (; count > 0 && out != end; count--) {
        *out++ = letter;
    }
    return out;
}

int eng_format(char *text, size_t size, const char *format, va_list arguments) {
    char *out = text;
    const char *end = text + size - 1;
    for (; *format && out != end; format++) {
        if (*format != '%') {
            *out++ = *format;
            continue;
        }
        bool left = *++format == '-';
        format += left;
        char pad = *format == '0' ? '0' : ' ';
        int width = 0;
        for (; *format >= '0' && *format <= '9'; format++) {
            width = width * 10 + *format - '0';
        }

        char digits[DIGITS_SIZE] = {0};
        char *own = &digits[DIGITS_SIZE - 1];
        const char *piece = NULL;
        if (*format == 's') {
            piece = va_arg(arguments, const char *);
        } else if (*format == 'c' || *format == '%') {
            *--own = (char)(*format == 'c' ? va_arg(arguments, int) : '%');
        } else {
            bool is_long = *format == 'l'; // as int32_t is on the console
            format += is_long;
            uint32_t number =
                is_long ? va_arg(arguments, unsigned long) : va_arg(arguments, unsigned);
            bool negative = (*format == 'd' || *format == 'i') && (int32_t)number < 0;
            own = digits_of(negative ? -number : number, *format == 'x', own);
            if (negative && pad == '0') {
                *out++ = '-';
                width--;
            } else if (negative) {
                *--own = '-';
            }
        }
        piece = piece ? piece : own;

        width -= width > 0 ? (int)strlen(piece) : 0;
        out = repeat(out, end, pad, left ? 0 : width);
        while (*piece && out != end) {
            *out++ = *piece++;
        }
        out = repeat(out, end, ' ', left ? width : 0);
        if (!*format) {
            break;
        }
    }
    *out = '\0';
    return (int)(out - text);
}

int ts_format(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = size > 0 ? eng_format(text, size, format, arguments) : 0;
    va_end(arguments);
    return length;
}

static void log_line(const char *format, va_list arguments) {
    char line[LINE_SIZE];
    int length = eng_format(line, sizeof line, format, arguments);
    line[length] = '\n';
    hal_log(line, length + 1);
}

void ts_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_line(format, arguments);
    va_end(arguments);
}

_Noreturn void ts_stop(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_line(format, arguments);
    va_end(arguments);
    hal_halt(SYS_PHASE_NOW_CRASHED);
}

_Noreturn void eng_stop(const char *paged_format, ...) {
    hal_page_load(HAL_PAGE_TEXT);
    va_list arguments;
    va_start(arguments, paged_format);
    log_line(paged_format, arguments);
    va_end(arguments);
    hal_halt(SYS_PHASE_NOW_CRASHED);
}
