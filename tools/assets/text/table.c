#include "tools/assets/text/table.h"

#include <math.h>
#include <string.h>

#include "tools/assets/c_names.h"
#include "tools/assets/input/encoding.h"
#include "tools/assets/text/csv.h"

enum { MAX_CELLS = MIB };

#define MINUS "\u2212" // as spreadsheets write it in some languages

typedef enum { TYPE_TEXT, TYPE_INT, TYPE_FLOAT, TYPE_FIXED, TYPE_BOOL, TYPE_COUNT } column_type;

static const struct {
    const char *name, *in_c;
} types[TYPE_COUNT] = {{"text", "const char *"},
                       {"int", "int "},
                       {"float", "float "},
                       {"fixed", "int32_t "},
                       {"bool", "bool "}};

typedef struct {
    guint number; // in the file
    const char *heading, *member;
    column_type type;
    bool type_given;
} column;

typedef struct {
    job *job;
    char separator;
    const csv_row *headings, *rows;
    guint count; // of rows, without the headings
    GArray *columns;
    GRegex *whole, *decimal, *grouped, *numeric;
} table;

// ---- Cells

static void free_regex(void *regex) {
    g_regex_unref(regex);
}

static GRegex *regex_new(job *j, const char *pattern) {
    return job_own(j, g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL), free_regex);
}

// Where commas do not part the cells, either mark may be the decimal one, so 1.250 is `grouped`:
// it could be a thousand times more than it seems.
static void describe_numbers(table *t) {
    const char *mark = t->separator == ',' ? "[.]" : "[.,]";
    t->whole = regex_new(t->job, "^[-+" MINUS "]?([0-9]+|0x[0-9a-f]+)$");
    t->decimal = regex_new(
        t->job, job_format(t->job, "^[-+" MINUS "]?([0-9]+%s?[0-9]*|%s[0-9]+)(e[-+]?[0-9]+)?$",
                           mark, mark));
    t->grouped = regex_new(
        t->job, t->separator == ',' ? "^$" : "^[-+" MINUS "]?[1-9][0-9]{0,2}[.,][0-9]{3}$");
    t->numeric =
        regex_new(t->job, "^[-+(" MINUS "\\p{Sc} ]*[0-9][0-9.,'\\x{2019}\\p{Zs}]*[-)%\\p{Sc}]*$");
}

static bool matches(const GRegex *regex, const char *cell) {
    return g_regex_match(regex, cell, 0, NULL);
}

static bool is_word(const char *cell, const char *word) {
    return g_ascii_strcasecmp(cell, word) == 0;
}

static column_type type_of(const table *t, const char *cell) {
    if (is_word(cell, "true") || is_word(cell, "false")) {
        return TYPE_BOOL;
    }
    if (matches(t->whole, cell)) {
        return TYPE_INT;
    }
    return matches(t->numeric, cell) || matches(t->decimal, cell) ? TYPE_FLOAT : TYPE_TEXT;
}

static _Noreturn void refuse_cell(const table *t, const column *c, const char *cell,
                                  const char *why) {
    job_refuse(t->job, "\"%.40s\" in the column \"%s\" %s%s", cell, c->heading, why,
               c->type_given ? "" : " To keep the column as text, add :text to its heading.");
}

static double number_in(const table *t, const column *c, const char *cell, double limit) {
    GString *plain = g_string_append(job_string(t->job), cell);
    g_string_replace(plain, ",", ".", 0);
    g_string_replace(plain, MINUS, "-", 0);
    if (*cell && !matches(t->whole, cell) && !matches(t->decimal, cell)) {
        refuse_cell(t, c, cell,
                    "is not a plain number. Write it as in 1250 or -0.5, with no unit and no mark "
                    "between thousands.");
    }
    if (*cell && matches(t->grouped, cell) && (!c->type_given || c->type == TYPE_INT)) {
        refuse_cell(
            t, c, cell,
            "could be thousands or a fraction. Remove the mark, or add :float to the heading.");
    }
    double number = g_ascii_strtod(plain->str, NULL);
    if (!(number >= -limit && number < limit)) {
        refuse_cell(t, c, cell,
                    job_format(t->job, "is too large for the type %s.", types[c->type].name));
    }
    return number;
}

static void write_cell(const table *t, const column *c, const char *cell, c_text *out) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (c->type == TYPE_TEXT) {
        c_text_add_words(out, cell);
    } else if (c->type == TYPE_BOOL) {
        bool on = is_word(cell, "true") || is_word(cell, "yes") || is_word(cell, "1");
        if (!on && *cell && !is_word(cell, "false") && !is_word(cell, "no") &&
            !is_word(cell, "0")) {
            refuse_cell(t, c, cell, "is neither true nor false.");
        }
        g_string_append(out->source, on ? "true" : "false");
    } else if (c->type == TYPE_FLOAT) {
        g_string_append(out->source, g_ascii_formatd(digits, sizeof digits, "%.9e",
                                                     (float)number_in(t, c, cell, 1e38)));
        g_string_append_c(out->source, 'f');
    } else if (c->type == TYPE_FIXED) {
        g_string_append_printf(out->source, "%lld",
                               MIN(llround(number_in(t, c, cell, 0x8000) * FIXED_ONE), INT32_MAX));
    } else {
        double number = number_in(t, c, cell, 0x1p31);
        if (number != floor(number)) {
            refuse_cell(t, c, cell, "is not a whole number.");
        }
        g_string_append_printf(out->source, "%lld", llround(number));
    }
    out->flash += C_WORD_SIZE;
}

// ---- Columns

// A column takes the type of most of its cells, so that a slip in one is refused rather than
// turning the rest into text.
static column_type find_type(const table *t, guint number) {
    guint counts[TYPE_COUNT] = {0};
    for (const csv_row *row = t->rows; row < t->rows + t->count; row++) {
        const char *cell = csv_cell(row, number);
        if (*cell) {
            counts[type_of(t, cell)]++;
        }
    }
    guint numbers = counts[TYPE_INT] + counts[TYPE_FLOAT];
    if (numbers && numbers >= MAX(counts[TYPE_TEXT], counts[TYPE_BOOL])) {
        return counts[TYPE_FLOAT] ? TYPE_FLOAT : TYPE_INT;
    }
    return counts[TYPE_BOOL] && counts[TYPE_BOOL] >= counts[TYPE_TEXT] ? TYPE_BOOL : TYPE_TEXT;
}

static const char *member_name(job *j, const char *heading) {
    static const char *const taken =
        " alignas alignof asm auto bool break case char const constexpr continue default do double"
        " else enum errno extern false float for goto if inline int linux long nullptr register"
        " restrict return short signed sizeof static stderr stdin stdout struct switch true typedef"
        " typeof union unix unsigned void volatile while ";
    const char *name = job_own(j, g_utf8_strdown(name_for_c(j, heading), -1), g_free);
    return job_format(j, "%s%s%s", g_ascii_isdigit(*name) ? "n" : "", name,
                      strstr(taken, job_format(j, " %s ", name)) ? "_" : "");
}

static column read_column(const table *t, guint number) {
    char *heading = job_format(t->job, "%s", csv_cell(t->headings, number));
    column c = {.number = number, .heading = heading};
    char *colon = strrchr(heading, ':');
    if (colon && colon > heading) {
        const char *given = text_trim(job_format(t->job, "%s", colon + 1));
        while (c.type < TYPE_COUNT && !is_word(given, types[c.type].name)) {
            c.type++;
        }
        if (c.type == TYPE_COUNT) {
            job_refuse(t->job,
                       "the heading \"%s\" names no type. After a colon, write text, int, float, "
                       "fixed or bool.",
                       heading);
        }
        c.type_given = true;
        *colon = '\0';
        text_trim_end(heading);
    }
    if (type_of(t, heading) != TYPE_TEXT && number == 0) {
        job_refuse(t->job, "the first heading is \"%s\". Put a row of names above the values.",
                   heading);
    }
    c.member = member_name(t->job, heading);
    c.type = c.type_given ? c.type : find_type(t, number);
    return c;
}

static void read_columns(table *t) {
    for (const csv_row *row = t->rows; row < t->rows + t->count; row++) {
        for (guint i = 0; i < row->cells->len; i++) {
            if (*csv_cell(row, i) && !*csv_cell(t->headings, i)) {
                job_at(t->job, t->job->file, row->line);
                job_refuse(t->job,
                           "\"%.40s\" is in column %u, which has no heading on line %ld. Start the "
                           "file with a heading for each column and no title, and put quotes "
                           "around a cell that holds the separator.",
                           csv_cell(row, i), i + 1, t->headings->line);
            }
        }
    }
    job_at(t->job, t->job->file, t->headings->line);
    if ((size_t)t->headings->cells->len * t->count > MAX_CELLS) {
        job_refuse(t->job, "the table has over %d cells. Split it.", MAX_CELLS);
    }
    name_set members = name_set_new(t->job);
    for (guint i = 0; i < t->headings->cells->len; i++) {
        if (*csv_cell(t->headings, i)) {
            column c = read_column(t, i);
            name_set_add_new(&members, c.member, "heading");
            g_array_append_val(t->columns, c);
        }
    }
}

// ---- C

static void write_type(const table *t, const char *name, GString *to) {
    g_string_append(to, "typedef struct {\n");
    for (guint i = 0; i < t->columns->len; i++) {
        const column *c = &g_array_index(t->columns, column, i);
        g_string_append_printf(to, "    %s%s;\n", types[c->type].in_c, c->member);
    }
    g_string_append_printf(to, "} table_%s_row;\n", name);
}

// A column of text called `id` names the rows.
static void write_rows(const table *t, const char *name, c_text *out) {
    name_set ids = name_set_new(t->job);
    for (guint n = 0; n < t->count; n++) {
        job_at(t->job, t->job->file, t->rows[n].line);
        for (guint i = 0; i < t->columns->len; i++) {
            const column *c = &g_array_index(t->columns, column, i);
            const char *cell = csv_cell(&t->rows[n], c->number);
            g_string_append(out->source, i ? ", " : "{");
            write_cell(t, c, cell, out);
            if (*cell && c->type == TYPE_TEXT && strcmp(c->member, "id") == 0) {
                name_set_add_new(&ids, cell, "id");
                name_define(t->job, out->header, name, cell, n);
            }
        }
        g_string_append(out->source, "},\n");
    }
}

static void warn_of_totals(const table *t) {
    const csv_row *last = &t->rows[t->count - 1];
    const char *cell = csv_cell(last, g_array_index(t->columns, column, 0).number);
    if (is_word(cell, "total") || is_word(cell, "totals") || is_word(cell, "sum")) {
        job_at(t->job, t->job->file, last->line);
        job_warn(t->job,
                 "the last row, \"%s\", is read as a row like any other. Remove it if it adds up "
                 "the rest.",
                 cell);
    }
}

void table_compile(job *j, const char *name, bytes file, c_text *out) {
    csv_file csv = csv_read(j, file);
    if (csv.rows->len < 2) {
        job_refuse(j, "the table has no values. Write a row of headings, and rows under it.");
    }
    const csv_row *rows = (const csv_row *)csv.rows->data;
    table t = {j,        csv.separator,     rows,
               rows + 1, csv.rows->len - 1, .columns = job_array(j, sizeof(column))};
    describe_numbers(&t);
    read_columns(&t);
    warn_of_totals(&t);
    write_type(&t, name, out->header);
    write_type(&t, name, out->source);
    name_define(j, out->header, job_format(j, "table_%s", name), "count", t.count);
    g_string_append_printf(out->header, "extern const table_%s_row table_%s[%u];\n", name, name,
                           t.count);
    g_string_append_printf(out->source, "const table_%s_row table_%s[] = {\n", name, name);
    write_rows(&t, name, out);
    g_string_append(out->source, "};\n");
}
