// The first line is the signature of the recipe and of the other lines, which are
// "HOW DIGEST PATH".
#include "tools/builder/stamp.h"

#include <glib/gstdio.h>
#include <string.h>

#include "common/file.h"
#include "tools/builder/digest.h"

enum { BY_CONTENTS = 'c', BY_STATUS = 's' };
enum { HOW, DIGEST, PATH, FIELDS };

static const char *digest_by(char how, const char *path) {
    return how == BY_CONTENTS ? digest_of_contents(path) : digest_of_status(path);
}

static char *signature_of(const char *recipe, const char *lines) {
    g_autofree char *text = g_strconcat(recipe, "\n", lines, NULL);
    return digest_signature(text);
}

static void add_lines(GString *lines, char how, char **files, int64_t started) {
    for (; files && *files; files++) {
        const char *digest = digest_by(how, *files);
        g_autofree char *escaped = g_strescape(*files, NULL);
        g_string_append_printf(lines, "%c %s %s\n", how,
                               digest_changed_since(*files, started) ? "changed" : digest, escaped);
    }
}

bool stamp_write(const char *path, const stamp_facts *facts) {
    g_autoptr(GString) lines = g_string_new(NULL);
    add_lines(lines, BY_CONTENTS, facts->read, facts->started);
    add_lines(lines, BY_CONTENTS, facts->made, INT64_MAX);
    add_lines(lines, BY_STATUS, facts->watched, facts->started);
    g_autofree char *signature = signature_of(facts->recipe, lines->str);
    g_autofree char *text = g_strconcat(signature, "\n", lines->str, NULL);
    // Half a stamp is only a stale one, so this is quick: it does not wait for the disk.
    g_autoptr(GError) error = NULL;
    g_unlink(path);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, &error) ||
           report_error("%s: cannot write it: %s", path, error->message);
}

// The lines after the signature, of which the last is empty. Null unless that signs them.
static GStrv signed_lines(const char *path, const char *recipe) {
    g_autoptr(GString) text = file_peek(path, SIZE_MAX);
    char *rest = text ? strchr(text->str, '\n') : NULL;
    if (!rest) {
        return NULL;
    }
    *rest++ = '\0';
    g_autofree char *signature = signature_of(recipe, rest);
    return strcmp(text->str, signature) == 0 ? g_strsplit(rest, "\n", 0) : NULL;
}

bool stamp_is_fresh(const char *path, const char *recipe) {
    g_auto(GStrv) lines = signed_lines(path, recipe);
    bool fresh = lines != NULL;
    for (char **line = lines; fresh && *line && **line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, " ", FIELDS);
        g_autofree char *file = g_strcompress(fields[PATH]);
        fresh = strcmp(fields[DIGEST], digest_by(*fields[HOW], file)) == 0;
    }
    return fresh;
}

GStrv stamp_files(const char *path, const char *recipe) {
    g_auto(GStrv) lines = signed_lines(path, recipe);
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    for (char **line = lines; lines && *line && **line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, " ", FIELDS);
        g_autofree char *file = g_strcompress(fields[PATH]);
        g_strv_builder_add(files, file);
    }
    return g_strv_builder_end(files);
}
