#include "tools/assets/input/encoding.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, END_OF_FILE = 0x1A };

static bytes from_utf16(job *j, bytes file) {
    gsize size = 0;
    char *text =
        g_convert((const char *)file.data, (gssize)file.size, "UTF-8", "UTF-16", NULL, &size, NULL);
    if (!text) {
        job_refuse(j, "this is not valid UTF-16 text. Save it again, as UTF-8.");
    }
    return (bytes){job_own(j, text, g_free), size};
}

char *text_decode(job *j, bytes file) {
    const char *start = (const char *)file.data;
    if (g_str_has_prefix(start, "\xFF\xFE") || g_str_has_prefix(start, "\xFE\xFF")) {
        file = from_utf16(j, file);
    }
    GString *text = job_string(j);
    const char *end = (const char *)file.data + file.size;
    long line = 1;
    for (const char *at = (const char *)file.data; at < end; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char_validated(at, end - at);
        if (c == END_OF_FILE && at + 1 == end) {
            break;
        }
        if (!g_unichar_validate(c)) {
            job_at(j, j->file, line);
            job_refuse(j,
                       "byte 0x%02X is not text in the UTF-8 encoding. Save the file as UTF-8; a "
                       "spreadsheet may call that \"CSV UTF-8\".",
                       (uint8_t)*at);
        }
        if (g_unichar_iscntrl(c) && !g_unichar_isspace(c)) {
            job_at(j, j->file, line);
            job_refuse(j, "this line has the control character U+%04X. Remove it.", c);
        }
        if (c != BYTE_ORDER_MARK && (c != '\r' || at[1] != '\n')) {
            g_string_append_unichar(text, c == '\r' ? '\n' : c);
            line += c == '\r' || c == '\n';
        }
    }
    return job_own(j, g_utf8_normalize(text->str, -1, G_NORMALIZE_NFC), g_free);
}

char *text_trim_end(char *text) {
    char *end = text + strlen(text);
    while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end)))) {
        end = g_utf8_prev_char(end);
    }
    *end = '\0';
    return text;
}

char *text_trim(char *text) {
    while (g_unichar_isspace(g_utf8_get_char(text))) {
        text = g_utf8_next_char(text);
    }
    return text_trim_end(text);
}
