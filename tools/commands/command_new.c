// `tessera new`: copies one of the kit's templates into a folder.
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/path.h"
#include "format/asset.h"
#include "format/rom.h"
#include "tools/assets/assets.h"
#include "tools/builder/build.h"
#include "tools/builder/compile.h"
#include "tools/commands/commands.h"
#include "tools/kit.h"

#define EDITOR_FILE "compile_commands.json"
#define IGNORE_FILE ".gitignore"
#define DEFAULT_TEMPLATE "platformer"

// The folder of the template of this name, or null after an error.
static char *find_template(const char *name) {
    g_auto(GStrv) folders = folder_list(kit_path("templates"), "");
    g_autoptr(GString) names = g_string_new(NULL);
    for (char **folder = folders; *folder; folder++) {
        if (g_ascii_strcasecmp(path_name(*folder), name) == 0) {
            return g_strdup(*folder);
        }
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", path_name(*folder));
    }
    if (names->len) {
        report_error("there is no template \"%s\": choose one of %s", name, names->str);
    } else {
        report_error("%s: the templates are missing; install Tessera again", kit_path("templates"));
    }
    return NULL;
}

// Adds the files in one of the template's folders, at any depth, by their paths within the
// template.
static void list_template(const char *template, const char *folder, GStrvBuilder *files) {
    g_auto(GStrv) entries = folder_list(folder, "");
    for (char **entry = entries; *entry; entry++) {
        if (g_file_test(*entry, G_FILE_TEST_IS_DIR)) {
            list_template(template, *entry, files);
        } else {
            g_strv_builder_add(files, path_within(*entry, template));
        }
    }
}

// The folders on the way to it may exist, but must be folders.
static bool check_free(const char *folder, const char *name) {
    g_autofree char *path = path_join(folder, name);
    g_autofree char *above = g_path_get_dirname(path);
    bool blocked = file_name_taken(above) && !g_file_test(above, G_FILE_TEST_IS_DIR);
    return (!blocked && !file_name_taken(path)) ||
           report_error("%s: this exists already, so nothing was written; choose another folder",
                        blocked ? above : path);
}

static bool check_vacant(const char *folder, char **files) {
    bool vacant = check_free(folder, EDITOR_FILE) && check_free(folder, BUILD_FOLDER);
    for (; *files && vacant; files++) {
        vacant = check_free(folder, *files);
    }
    return vacant;
}

// As much of a folder's name as a ROM can hold, in whole characters, and in the manifest's quotes.
static void append_title(GString *manifest, const char *folder_name) {
    size_t length = strnlen(folder_name, ROM_TEXT_SIZE - 1);
    while (length > 0 && (folder_name[length] & 0xC0) == 0x80) {
        length--;
    }
    g_string_append(manifest, "title   \"");
    for (const char *at = folder_name; at < folder_name + length; at++) {
        g_string_append_printf(manifest, *at == '"' ? "\"%c" : "%c",
                               g_ascii_iscntrl(*at) ? ' ' : *at);
    }
    g_string_append(manifest, "\"\n");
}

// Lower-case letters and digits, with a dash for each run of anything else. A name that loses
// letters on the way, or is a bundled game's, gains a number from the folder's.
static char *name_for(const char *folder_name) {
    enum { ROOM = ROM_NAME_LENGTH_WITH_ID + 1 - sizeof "-0000" };
    GString *name = g_string_new(NULL);
    bool gap = false, lossy = false;
    for (const char *at = folder_name; *at; at++) {
        bool fits = name->len + 2 <= ROOM;
        if (g_ascii_isalnum(*at) && fits) {
            g_string_append_printf(name, "%s%c", gap && name->len ? "-" : "", g_ascii_tolower(*at));
        }
        gap = !g_ascii_isalnum(*at);
        lossy = lossy || !fits || *at & 0x80;
    }
    g_string_append(name, name->len ? "" : "game");
    if (lossy || kit_find(name->str)) {
        g_string_append_printf(name, "-%04x", asset_hash(folder_name) & 0xFFFF);
    }
    return g_string_free(name, false);
}

// Gives the template's manifest the game's own name, id and title.
static void adapt_manifest(GString *manifest, const char *folder_name) {
    g_auto(GStrv) lines = g_strsplit(g_strchomp(manifest->str), "\n", 0);
    g_autofree char *name = name_for(folder_name);
    g_string_truncate(manifest, 0);
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "name ")) {
            g_string_append_printf(
                manifest,
                "name    %s\nid      %08x    # keeps its saves apart from any namesake's\n", name,
                g_random_int());
        } else if (g_str_has_prefix(*line, "title ")) {
            append_title(manifest, folder_name);
        } else {
            g_string_append_printf(manifest, "%s\n", *line);
        }
    }
}

static bool write_file(const char *folder, const char *name, const char *contents, size_t size) {
    g_autofree char *path = path_join(folder, name);
    g_autofree char *above = g_path_get_dirname(path);
    return file_name_taken(path) || (folder_make(above) && file_write(path, contents, size));
}

static bool copy_file(const char *template, const char *name, const char *folder) {
    g_autofree char *original = path_join(template, name);
    g_autoptr(GString) contents = file_read(original, SIZE_MAX);
    if (contents && strcmp(name, ASSETS_MANIFEST) == 0) {
        adapt_manifest(contents, path_name(folder));
    }
    return contents && write_file(folder, name, contents->str, contents->len);
}

// Editors use the flags of game.c for any other C file beside it.
static bool write_editor_file(const char *folder) {
    g_autofree char *into = path_join(folder, BUILD_FOLDER);
    g_auto(GStrv) flags =
        compile_editor_command(&(compile_request){.folder = folder, .into = into}, "game.c");
    if (!flags) {
        return false;
    }
    json_t *words = json_array();
    for (char **flag = flags; *flag; flag++) {
        json_array_append_new(words, json_string_nocheck(*flag));
    }
    json_t *commands = json_pack("[{s:o, s:s, s:o}]", "directory", json_string_nocheck(folder),
                                 "file", "game.c", "arguments", words);
    g_autofree char *json = json_dumps(commands, JSON_INDENT(2));
    json_decref(commands);
    g_autofree char *text = g_strconcat(json ? json : "[]", "\n", NULL);
    return write_file(folder, EDITOR_FILE, text, strlen(text));
}

static bool write_game(const char *template, char **files, const char *folder) {
    static const char ignored[] = "/" BUILD_FOLDER "/\n/" EDITOR_FILE "\n";
    bool written = true;
    for (; *files && written; files++) {
        written = copy_file(template, *files, folder);
    }
    return written && write_editor_file(folder) &&
           write_file(folder, IGNORE_FILE, ignored, strlen(ignored));
}

int command_new(const arguments *given) {
    const char *typed = given->operands[0];
    g_autofree char *template =
        find_template(given->template_name ? given->template_name : DEFAULT_TEMPLATE);
    if (!template) {
        return EXIT_REFUSED;
    }
    g_autoptr(GStrvBuilder) listed = g_strv_builder_new();
    list_template(template, template, listed);
    g_auto(GStrv) files = g_strv_builder_end(listed);
    g_autofree char *folder =
        check_vacant(typed, files) && folder_make(typed) ? path_absolute(typed) : NULL;
    // The first build makes assets.h, without which an editor would flag every asset.
    g_autofree char *built = folder && write_game(template, files, folder)
                                 ? build_game(&(build_request){.folder = typed})
                                 : NULL;
    if (!built) {
        return EXIT_REFUSED;
    }
    g_autofree char *source = path_join(typed, "game.c");
    const char *quote = strpbrk(typed, " &;()'") ? "\"" : "";
    printf("Made a game. Start it with `tessera run %s%s%s`, then edit and save %s.\n", quote,
           typed, quote, source);
    return EXIT_SUCCESS;
}
