// The first line is the signature of the recipe and of the other lines, which are
// "HOW DIGEST PATH".
#include "tools/builder/stamp.h"

#include <glib.h>
#include <glib/gstdio.h>
#include <string.h>

#include "common/report.h"
#include "tools/builder/digest.h"

enum { BY_CONTENTS = 'c', BY_STATUS = 's' };

static const char *digest_by(char how, const char *path) {
    return how == BY_CONTENTS ? digest_of_contents(path) : digest_of_status(path);
}

static const char *signature_of(const char *recipe, const char *lines) {
    g_autofree char *text = g_strconcat(recipe, "\n", lines, NULL);
    return digest_signature(text);
}

static void add_lines(GString *lines, char how, const string_list *files, int64_t started) {
    for (size_t i = 0; files && i < files->count; i++) {
        const char *path = files->items[i], *digest = digest_by(how, path);
        g_autofree char *escaped = g_strescape(path, NULL);
        g_string_append_printf(lines, "%c %s %s\n", how,
                               digest_changed_since(path, started) ? "changed" : digest, escaped);
    }
}

bool stamp_write(const char *path, const stamp_facts *facts) {
    g_autoptr(GString) lines = g_string_new(NULL);
    add_lines(lines, BY_CONTENTS, facts->read, facts->started);
    add_lines(lines, BY_CONTENTS, facts->made, INT64_MAX);
    add_lines(lines, BY_STATUS, facts->watched, facts->started);
    g_autofree char *text =
        g_strconcat(signature_of(facts->recipe, lines->str), "\n", lines->str, NULL);
    // Half a stamp is only a stale one, so this is quick: it does not wait for the disk.
    g_autoptr(GError) error = NULL;
    g_unlink(path);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, &error) ||
           report_error("%s: cannot write it: %s", path, error->message);
}

bool stamp_is_fresh(const char *path, const char *recipe, string_list *files) {
    g_autofree char *text = NULL;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &text, NULL, NULL) || !strchr(text, '\n')) {
        return false;
    }
    char *rest = strchr(text, '\n');
    *rest++ = '\0';
    if (strcmp(text, signature_of(recipe, rest)) != 0) {
        return false;
    }
    bool fresh = true;
    for (char *line = strtok_r(rest, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *digest = line + strlen("c "), *escaped = strchr(digest, ' ');
        *escaped++ = '\0';
        g_autofree char *file = g_strcompress(escaped);
        fresh = fresh && strcmp(digest, digest_by(line[0], file)) == 0;
        if (files) {
            list_add(files, file);
        }
    }
    return fresh;
}
