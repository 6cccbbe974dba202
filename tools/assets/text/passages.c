#include "tools/assets/text/passages.h"

#include <string.h>

#include "tools/assets/c_names.h"
#include "tools/assets/input/encoding.h"

enum { MAX_PASSAGES = 65535 };

typedef struct {
    const char *label; // "" if it has none
    long line;
    GString *text;
} passage;

static bool is_bracketed(const char *line) {
    return *line == '[' && g_str_has_suffix(line, "]");
}

// What is between the brackets if the line is a label, such as [greeting]; or else NULL.
static const char *label_of(job *j, const char *line) {
    line += strspn(line, " \t");
    if (!is_bracketed(line) || strcspn(line + 1, "[]") != strlen(line) - 2) {
        return NULL;
    }
    const char *label = text_trim(job_own(j, g_strndup(line + 1, strlen(line) - 2), g_free));
    return *label ? label : NULL;
}

static GString *start_passage(job *j, GArray *passages, const char *label) {
    if (passages->len == MAX_PASSAGES) {
        job_refuse(j, "this is passage %d, and the limit is %d. Split the file.", MAX_PASSAGES + 1,
                   MAX_PASSAGES);
    }
    passage p = {label, j->line, job_string(j)};
    g_array_append_val(passages, p);
    return p.text;
}

// A line in doubled brackets is text, in single ones.
static void add_line(GString *text, const char *line) {
    bool doubled = g_str_has_prefix(line, "[[") && g_str_has_suffix(line, "]]");
    g_string_append_printf(text, "%.*s\n", (int)strlen(line) - 2 * doubled, line + doubled);
}

// Labels divide a file that has any. Otherwise blank lines do.
static GArray *read_passages(job *j, char **lines) {
    bool has_labels = false;
    for (char **line = lines; *line; line++) {
        has_labels |= label_of(j, text_trim_end(*line)) != NULL;
    }
    GArray *passages = job_array(j, sizeof(passage));
    GString *text = NULL;
    for (char **line = lines; *line; line++) {
        job_at(j, j->file, line - lines + 1);
        const char *label = label_of(j, *line);
        if (label) {
            text = start_passage(j, passages, label);
        } else if (!**line && (!has_labels || !text || !text->len)) {
            text = has_labels ? text : NULL;
        } else if (!text && has_labels) {
            job_refuse(j,
                       "this comes before the first label. Put a line such as [intro] above it.");
        } else {
            text = text ? text : start_passage(j, passages, "");
            add_line(text, *line);
        }
    }
    return passages;
}

void passages_compile(job *j, const char *name, bytes file, c_text *out) {
    const GArray *passages = read_passages(j, job_split(j, text_decode(j, file), "\n"));
    const passage *all = (const passage *)passages->data;
    if (passages->len == 0) {
        job_at(j, j->file, 0);
        job_refuse(j, "this has no text. Write some.");
    }
    name_define(j, out->header, job_format(j, "text_%s", name), "count", passages->len);
    g_string_append_printf(out->header,
                           "extern const char *const text_%s[%u], *const text_%s_labels[%u];\n",
                           name, passages->len, name, passages->len);
    g_string_append_printf(out->source, "const char *const text_%s[] = {\n", name);
    for (guint i = 0; i < passages->len; i++) {
        c_text_add_words(out, text_trim_end(all[i].text->str));
        g_string_append(out->source, ",\n");
    }
    g_string_append_printf(out->source, "};\nconst char *const text_%s_labels[] = {\n", name);
    name_set labels = name_set_new(j);
    for (guint i = 0; i < passages->len; i++) {
        job_at(j, j->file, all[i].line);
        if (*all[i].label) {
            name_set_add_new(&labels, all[i].label, "label");
            name_define(j, out->header, name, all[i].label, i);
        }
        c_text_add_bytes(out, (bytes){(const uint8_t *)all[i].label, strlen(all[i].label)});
        g_string_append(out->source, ",\n");
    }
    g_string_append(out->source, "};\n");
    out->flash += (size_t)passages->len * 2 * C_WORD_SIZE;
}
