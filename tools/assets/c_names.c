#include "tools/assets/c_names.h"

static void append_letter(GString *name, gunichar letter) {
    char text[8] = {0};
    g_unichar_to_utf8(letter, text);
    g_autofree char *ascii = g_str_to_ascii(text, "C");
    if (*ascii == '?' && g_unichar_isalnum(letter)) {
        g_string_append_unichar(name, g_unichar_toupper(letter));
        return;
    }
    for (const char *c = ascii; *c; c++) {
        g_string_append_c(name, g_ascii_isalnum(*c) ? g_ascii_toupper(*c) : '_');
    }
}

char *name_for_c(job *j, const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    GString *result = job_string(j);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        append_letter(result, g_utf8_get_char(at));
    }
    return result->str;
}

void name_define(job *j, GString *header, const char *first, const char *second, long value) {
    const char *name = name_for_c(j, job_format(j, "%s_%s", first, second));
    g_string_append_printf(header, "enum { %s%s = %ld };\n", g_ascii_isdigit(*name) ? "N" : "",
                           name, value);
}

name_set name_set_new(job *j) {
    return (name_set){j, job_table(j, g_str_hash, g_str_equal)};
}

const char *name_set_add(name_set *set, const char *name) {
    char *wanted = name_for_c(set->job, name);
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(set->taken, wanted));
    char *given = wanted;
    const char *result = name;
    while (g_hash_table_contains(set->taken, given)) {
        result = job_format(set->job, "%s %u", name, ++count);
        given = name_for_c(set->job, result);
    }
    g_hash_table_insert(set->taken, given, GUINT_TO_POINTER(1));
    g_hash_table_insert(set->taken, wanted, GUINT_TO_POINTER(MAX(count, 1)));
    return result;
}

void name_set_add_new(name_set *set, const char *name, const char *what) {
    if (name_set_add(set, name) != name) {
        job_refuse(set->job,
                   "the %s \"%s\" has the same name in C as an earlier one. Change one of them.",
                   what, name);
    }
}
