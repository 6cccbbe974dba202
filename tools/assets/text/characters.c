#include "tools/assets/text/characters.h"

#include <string.h>

character_set characters_new(job *j) {
    return (character_set){j, job_table(j, NULL, NULL)};
}

static void add(character_set *set, gunichar c) {
    if (c > 0x7F && g_unichar_isprint(c)) {
        g_hash_table_add(set->codes, GUINT_TO_POINTER(c));
    }
}

void characters_add(character_set *set, const char *text, size_t size) {
    const char *end = NULL;
    g_utf8_validate_len(text, size, &end);
    for (; text < end; text = g_utf8_next_char(text)) {
        if (*text & 0x80) {
            add(set, g_utf8_get_char(text));
        }
    }
}

// Reads up to `most` digits.
static uint32_t take_digits(const char **at, int base, int most) {
    uint32_t value = 0;
    for (; most > 0 && g_ascii_isxdigit(**at) && g_ascii_xdigit_value(**at) < base; most--) {
        value = value * (uint32_t)base + (uint32_t)g_ascii_xdigit_value(*(*at)++);
    }
    return value;
}

// Appends what a string or character constant holds. Returns its end.
static const char *take_quoted(const char *at, GString *text) {
    char quote = *at++;
    while (*at && *at != quote && *at != '\n') {
        if (*at++ != '\\') {
            g_string_append_c(text, at[-1]);
        } else if (*at == 'u' || *at == 'U') {
            int digits = *at++ == 'u' ? 4 : 8;
            g_string_append_unichar(text, take_digits(&at, 16, digits) & 0x1FFFFF);
        } else if (*at == 'x') {
            at++;
            g_string_append_c(text, (char)take_digits(&at, 16, 2));
        } else if (*at >= '0' && *at <= '7') {
            g_string_append_c(text, (char)take_digits(&at, 8, 3));
        } else {
            at += *at != '\0';
        }
    }
    return at + (*at != '\0');
}

void characters_add_c_file(character_set *set, const char *path) {
    g_autofree char *source = NULL;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &source, NULL, NULL)) {
        return;
    }
    g_autoptr(GString) text = g_string_new("");
    for (const char *at = source; *(at += strcspn(at, "\"'/"));) {
        if (*at != '/') {
            at = take_quoted(at, g_string_truncate(text, 0));
            characters_add(set, text->str, text->len);
        } else if (at[1] == '/') {
            at += strcspn(at, "\r\n");
        } else if (at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : "";
        } else {
            at++;
        }
    }
}

const char *characters_list(const character_set *set) {
    GString *text = job_string(set->job);
    g_autoptr(GList) codes =
        g_list_sort(g_hash_table_get_keys(set->codes), compare_pointed_numbers);
    for (const GList *at = codes; at; at = at->next) {
        g_string_append_unichar(text, GPOINTER_TO_UINT(at->data));
    }
    return text->str;
}
