#include "tools/assets/job.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "common/path.h"
#include "common/report.h"

enum { PROGRESS_MICROSECONDS = 1000 * 1000 };

typedef struct {
    void *thing;
    GDestroyNotify destroy;
} owned;

job *job_new(void) {
    job *j = g_new0(job, 1);
    j->said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    j->owned = g_array_new(false, false, sizeof(owned));
    j->inputs = g_array_new(false, false, sizeof(job_input));
    j->warnings = g_array_new(false, false, sizeof(job_warning));
    j->next_sign = g_get_monotonic_time() + PROGRESS_MICROSECONDS;
    return j;
}

void job_free(job *j) {
    g_hash_table_unref(j->said);
    job_release(j, 0);
    for (guint i = 0; i < j->inputs->len; i++) {
        g_free(g_array_index(j->inputs, job_input, i).path);
        g_free(g_array_index(j->inputs, job_input, i).digest);
    }
    for (guint i = 0; i < j->warnings->len; i++) {
        g_free(g_array_index(j->warnings, job_warning, i).file);
        g_free(g_array_index(j->warnings, job_warning, i).text);
    }
    g_array_unref(j->warnings);
    g_array_unref(j->inputs);
    g_array_unref(j->owned);
    g_free(j);
}

// ---- Memory

void *job_own(job *j, void *thing, GDestroyNotify destroy) {
    if (thing) {
        g_array_append_vals(j->owned, &(owned){thing, destroy}, 1);
    }
    return thing;
}

void *job_alloc(job *j, size_t count, size_t size) {
    return job_own(j, g_malloc0_n(MAX(count, 1), size), g_free);
}

static void free_array(void *array) {
    g_array_unref(array);
}

GArray *job_array(job *j, size_t item_size) {
    return job_own(j, g_array_sized_new(false, true, (guint)item_size, 1), free_array);
}

static void free_string(void *string) {
    g_string_free(string, true);
}

GString *job_string(job *j) {
    return job_own(j, g_string_new(""), free_string);
}

static void free_table(void *table) {
    g_hash_table_unref(table);
}

GHashTable *job_table(job *j, GHashFunc hash, GEqualFunc equal) {
    return job_own(j, g_hash_table_new(hash, equal), free_table);
}

char *job_format(job *j, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return job_own(j, text, g_free);
}

static void free_pieces(void *pieces) {
    g_strfreev(pieces);
}

char **job_split(job *j, const char *text, const char *separator) {
    return job_own(j, g_strsplit(text, separator, -1), free_pieces);
}

size_t job_mark(const job *j) {
    return j->owned->len;
}

void job_release(job *j, size_t mark) {
    for (size_t i = j->owned->len; i > mark; i--) {
        owned last = g_array_index(j->owned, owned, i - 1);
        last.destroy(last.thing);
    }
    g_array_set_size(j->owned, (guint)mark);
}

// ---- Messages

void job_at(job *j, const char *file, long line) {
    j->file = file;
    j->line = line;
}

// Returns false if it has been said before.
static bool report(const job *j, const char *severity, const char *message) {
    g_autoptr(GString) text = g_string_new(j->file);
    if (j->line) {
        g_string_append_printf(text, ":%ld", j->line);
    }
    g_string_append(text, j->file ? ": " : "");
    g_string_append(text, message);
    if (j->asset) {
        g_string_append_printf(text, " [%s]", j->asset);
    }
    bool is_new = g_hash_table_add(j->said, g_strdup(text->str));
    if (is_new) {
        report_line(severity, "%s", text->str);
    }
    return is_new;
}

void job_refuse(job *j, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(j, "error: ", job_own(j, g_strdup_vprintf(format, values), g_free));
    va_end(values);
    longjmp(j->refused, 1);
}

void job_warn(const job *j, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    if (report(j, "warning: ", text)) {
        job_warning warning = {g_strdup(j->file), g_steal_pointer(&text), j->line};
        g_array_append_val(j->warnings, warning);
    }
}

void job_progress(job *j, const char *doing, size_t done, size_t total) {
    int64_t now = g_get_monotonic_time();
    if (now >= j->next_sign) {
        j->next_sign = now + PROGRESS_MICROSECONDS;
        report_note("%s: %s, %zu%%", j->file, doing, 100 * done / MAX(total, 1));
    }
}

// ---- Files

static char *folded(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *lower = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

// The one entry of `folder` that is `name` but for letter case and the encoding of accents.
static const char *entry_like(job *j, const char *folder, const char *name) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries || !g_utf8_validate(name, -1, NULL)) {
        return NULL;
    }
    g_autofree char *wanted = folded(name);
    const char *found = NULL;
    int matches = 0;
    for (const char *entry; (entry = g_dir_read_name(entries));) {
        g_autofree char *plain = folded(entry);
        if (strcmp(plain, wanted) == 0) {
            found = job_format(j, "%s", entry);
            matches++;
        }
    }
    return matches == 1 ? found : NULL;
}

static const char *join(job *j, const char *folder, const char *name) {
    return job_own(j, path_join(folder, name), g_free);
}

const char *job_path(job *j, const char *beside, const char *name) {
    char *rest = g_strdelimit(job_format(j, "%s", name), "\\", '/');
    const char *path = *rest == '/' ? "/" : job_own(j, g_path_get_dirname(beside), g_free);
    const char *as_written = join(j, path, rest);
    if (g_file_test(as_written, G_FILE_TEST_EXISTS)) {
        return as_written;
    }
    job_note_input(j, as_written, JOB_NO_FILE); // if it comes, it will be the one that is meant
    for (char **part = job_split(j, rest, "/"); *part; part++) {
        bool exists = g_file_test(join(j, path, *part), G_FILE_TEST_EXISTS);
        const char *entry = exists ? *part : entry_like(j, path, *part);
        if (!entry) {
            return as_written;
        }
        path = join(j, path, entry);
    }
    return path;
}

void job_note_input(job *j, const char *path, const char *digest) {
    g_array_append_vals(j->inputs, &(job_input){g_strdup(path), g_strdup(digest)}, 1);
}

char *job_digest(job *j, bytes content) {
    return job_own(j, g_compute_checksum_for_data(G_CHECKSUM_MD5, content.data, content.size),
                   g_free);
}

bytes job_read(job *j, const char *path, size_t limit_mib) {
    job_note_input(j, path, NULL);
    struct stat about;
    if (stat(path, &about) != 0) {
        job_refuse(j, "cannot open %s: %s. Put the file there, or correct its path.", path,
                   g_strerror(errno));
    }
    if (!S_ISREG(about.st_mode)) {
        job_refuse(j, "%s is not an ordinary file. Give the path of one.", path);
    }
    if (about.st_size == 0) {
        job_refuse(j, "%s is empty. Save it again.", path);
    }
    if ((uint64_t)about.st_size > limit_mib * MIB) {
        job_refuse(j, "%s has %jd bytes, and the limit is %zu MiB. Split it or compress it.", path,
                   (intmax_t)about.st_size, limit_mib);
    }
    char *data = NULL;
    gsize size = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &data, &size, &error)) {
        const char *why = job_format(j, "%s", error->message);
        g_error_free(error);
        job_refuse(j, "%s. Check that you may read it.", why);
    }
    bytes content = {job_own(j, data, g_free), size};
    g_array_index(j->inputs, job_input, j->inputs->len - 1).digest =
        g_strdup(job_digest(j, content));
    return content;
}
