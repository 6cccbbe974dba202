#include "tools/assets/text/csv.h"

#include <string.h>

#include <csv.h>

#include "tools/assets/input/encoding.h"

enum { MAX_ROWS = 65536, MAX_COLUMNS = 256 };

static const char SEPARATORS[] = "\t;,|";

typedef struct {
    job *job;
    csv_file csv;
    csv_row row;
    guint column;
    bool too_wide;
} reader;

// The sign that is most common, outside quotes, in the first line that has any.
static char find_separator(const char *text) {
    size_t counts[sizeof SEPARATORS] = {0};
    size_t best = strchr(SEPARATORS, ',') - SEPARATORS;
    bool quoted = false;
    for (; *text && (quoted || *text != '\n' || !counts[best]); text++) {
        quoted ^= *text == '"';
        const char *sign = quoted ? NULL : strchr(SEPARATORS, *text);
        if (sign) {
            size_t i = (size_t)(sign - SEPARATORS);
            counts[i]++;
            best = counts[i] > counts[best] || (counts[i] == counts[best] && i < best) ? i : best;
        }
    }
    return SEPARATORS[best];
}

// Empty cells are stored only if a full one follows, as spreadsheets pad rows with any number.
static void on_cell(void *data, size_t size, void *user) {
    reader *r = user;
    g_autofree char *whole = g_strndup(size ? data : "", size);
    const char *text = text_trim(whole);
    r->too_wide |= *text && r->column >= MAX_COLUMNS;
    if (*text && !r->too_wide) {
        r->row.cells = r->row.cells ? r->row.cells : job_array(r->job, sizeof(char *));
        while (r->row.cells->len < r->column) {
            g_array_append_vals(r->row.cells, &(const char *){""}, 1);
        }
        g_array_append_vals(r->row.cells, &(const char *){job_format(r->job, "%s", text)}, 1);
    }
    r->column++;
}

static void on_row(G_GNUC_UNUSED int end, void *user) {
    reader *r = user;
    if (r->row.cells) {
        r->row.line = r->job->line;
        g_array_append_val(r->csv.rows, r->row);
    }
    r->row.cells = NULL;
    r->column = 0;
}

static int is_space(unsigned char c) {
    return c == ' ';
}

static void free_parser(void *parser) {
    csv_free(parser);
}

static _Noreturn void refuse_quotes(job *j) {
    job_refuse(j, "a quote is out of place or still open. Put quotes around the whole of a cell "
                  "that holds one, and double each quote inside it.");
}

csv_file csv_read(job *j, bytes file) {
    const char *text = text_decode(j, file);
    reader r = {j, .csv = {find_separator(text), job_array(j, sizeof(csv_row))}};
    long line = 1;
    if (g_ascii_strncasecmp(text, "sep=", 4) == 0 && text[4] &&
        text[5] == '\n') { // as Excel allows
        r.csv.separator = text[4];
        text += 6;
        line++;
    }
    struct csv_parser *parser = job_alloc(j, 1, sizeof *parser);
    csv_init(parser, CSV_STRICT | CSV_STRICT_FINI);
    job_own(j, parser, free_parser);
    csv_set_delim(parser, (unsigned char)r.csv.separator);
    csv_set_space_func(parser, is_space);
    csv_set_blk_size(parser, MIB);
    for (size_t size; *text; text += size) {
        job_at(j, j->file, line++);
        size = strcspn(text, "\n");
        size += text[size] == '\n';
        if (csv_parse(parser, text, size, on_cell, on_row, &r) != size ||
            (!text[size] && csv_fini(parser, on_cell, on_row, &r) != 0)) {
            refuse_quotes(j);
        }
        if (r.too_wide || r.csv.rows->len > MAX_ROWS) {
            job_refuse(j, "the table is past the limits of %d columns and %d rows. Split it.",
                       MAX_COLUMNS, MAX_ROWS - 1);
        }
    }
    job_at(j, j->file, 0);
    return r.csv;
}
