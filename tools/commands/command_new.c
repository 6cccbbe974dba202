// `tessera new`: copies one of the kit's templates into a folder.
#include <ctype.h>
#include <glib.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/path.h"
#include "format/asset.h"
#include "format/rom.h"
#include "tools/assets/assets.h"
#include "tools/builder/build.h"
#include "tools/commands/commands.h"
#include "tools/builder/compile.h"
#include "tools/kit.h"
#include "tools/rom_file.h"
#include "tools/text.h"

#define EDITOR_FILE "compile_commands.json"
#define IGNORE_FILE ".gitignore"
#define DEFAULT_TEMPLATE "platformer"

// The folder of the template of this name, or null after an error.
static const char *find_template(const char *name) {
    string_list folders = {0};
    list_folder(&folders, kit_path("templates"), "");
    const char *found = NULL;
    const char *names = "";
    for (size_t i = 0; i < folders.count; i++) {
        const char *each = path_name(folders.items[i]);
        names = text_printf("%s%s%s", names, i > 0 ? ", " : "", each);
        found =
            g_ascii_strcasecmp(each, name) == 0 ? text_path(kit_path("templates"), each) : found;
    }
    if (folders.count == 0) {
        report_error("%s: the templates are missing; install Tessera again", kit_path("templates"));
    } else if (!found) {
        report_error("there is no template \"%s\": choose one of %s", name, names);
    }
    list_free(&folders);
    return found;
}

// Adds the template's files, and those in its folders, by their paths within it.
static void list_template(const char *source, const char *within, string_list *files) {
    string_list entries = {0};
    list_folder(&entries, text_path(source, within), "");
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = text_path(within, path_name(entries.items[i]));
        if (file_is_folder(entries.items[i])) {
            list_template(source, name, files);
        } else {
            list_add(files, name);
        }
    }
    list_free(&entries);
}

// The folders on the way to it may exist, but must be folders.
static bool check_free(const char *folder, const char *name) {
    const char *path = text_path(folder, name);
    const char *above = text_keep(path_folder(path));
    bool blocked = file_name_taken(above) && !file_is_folder(above);
    return (!blocked && !file_name_taken(path)) ||
           report_error("%s: this exists already, so nothing was written; choose another folder",
                        blocked ? above : path);
}

static bool check_vacant(const char *folder, const string_list *files) {
    bool vacant = check_free(folder, EDITOR_FILE) && check_free(folder, "build");
    for (size_t i = 0; i < files->count && vacant; i++) {
        vacant = check_free(folder, files->items[i]);
    }
    return vacant;
}

// As much of a folder's name as a ROM can hold, in whole characters.
static const char *title_for(const char *folder) {
    const char *name = path_name(folder);
    size_t length = strnlen(name, ROM_TEXT_SIZE - 1);
    while (length > 0 && (name[length] & 0xC0) == 0x80) {
        length--;
    }
    return text_printf("%.*s", (int)length, name);
}

// Lower-case letters and digits, with a dash for each run of anything else. A name that loses
// letters on the way, or is a bundled game's, gains a number from the folder's.
static const char *name_for(const char *folder) {
    enum { ROOM = ROM_NAME_LENGTH_WITH_ID + 1 - sizeof "-0000" };
    buffer name = {0};
    bool gap = false, lossy = false;
    for (const unsigned char *at = (const unsigned char *)path_name(folder); *at; at++) {
        bool fits = name.size + 2 <= ROOM;
        if (isalnum(*at) && fits) {
            buffer_printf(&name, "%s%c", gap && name.size ? "-" : "", tolower(*at));
        }
        gap = !isalnum(*at);
        lossy = lossy || !fits || *at >= 0x80;
    }
    const char *text = name.size ? text_keep((char *)name.data) : "game";
    if (!lossy && !kit_find(text)) {
        return text;
    }
    return text_printf("%s-%04x", text, asset_hash(path_name(folder)) & 0xFFFF);
}

// The template's manifest, with the game's own name, id and title.
static void write_manifest(const char *template, const char *folder, buffer *manifest) {
    for (const char *line = template; *line;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        if (strncmp(line, "name ", strlen("name ")) == 0) {
            buffer_printf(manifest, "name    %s\n", name_for(folder));
            buffer_printf(manifest, "id      %08x    # keeps its saves apart from any namesake's\n",
                          g_random_int());
        } else if (strncmp(line, "title ", strlen("title ")) == 0) {
            buffer_printf(manifest, "title   \"");
            for (const char *at = title_for(folder); *at; at++) {
                buffer_printf(manifest, *at == '"' ? "\"%c" : "%c",
                              iscntrl(*at & 0xFF) ? ' ' : *at);
            }
            buffer_printf(manifest, "\"\n");
        } else {
            buffer_append(manifest, line, length);
        }
        line += length;
    }
}

static bool copy_file(const char *source, const char *name, const char *folder) {
    const char *path = text_path(folder, name);
    buffer contents = {0}, manifest = {0};
    bool copied = buffer_read_file(text_path(source, name), SIZE_MAX, &contents);
    if (strcmp(name, ASSETS_MANIFEST) == 0) {
        write_manifest(buffer_text(&contents), folder, &manifest);
    }
    const buffer *written = manifest.size ? &manifest : &contents;
    copied = copied && folder_make(text_keep(path_folder(path))) &&
             file_write(path, written->data, written->size);
    buffer_free(&manifest);
    buffer_free(&contents);
    return copied;
}

// Editors use the flags of game.c for any other C file beside it.
static bool write_editor_file(const char *folder) {
    string_list flags = {0};
    compile_request request = {.folder = folder, .into = text_path(folder, "build")};
    bool written = compile_editor_command(&request, "game.c", &flags);
    json_t *words = json_array();
    for (size_t i = 0; i < flags.count; i++) {
        json_array_append_new(words, json_string_nocheck(flags.items[i]));
    }
    json_t *commands = json_pack("[{s:o, s:s, s:o}]", "directory", json_string_nocheck(folder),
                                 "file", "game.c", "arguments", words);
    char *json = json_dumps(commands, JSON_INDENT(2));
    const char *text = text_printf("%s\n", json ? json : "[]");
    written = written && file_write(text_path(folder, EDITOR_FILE), text, strlen(text));
    free(json);
    json_decref(commands);
    list_free(&flags);
    return written;
}

static bool write_ignore_file(const char *folder) {
    static const char text[] = "/build/\n/" EDITOR_FILE "\n";
    const char *path = text_path(folder, IGNORE_FILE);
    return file_name_taken(path) || file_write(path, text, strlen(text));
}

int command_new(const arguments *given) {
    const char *typed = given->operands.items[0];
    const char *source =
        find_template(given->template_name ? given->template_name : DEFAULT_TEMPLATE);
    if (!source) {
        return EXIT_REFUSED;
    }
    string_list files = {0};
    list_template(source, "", &files);
    bool made = check_vacant(typed, &files) && folder_make(typed);
    const char *folder = text_keep(path_absolute(typed));
    for (size_t i = 0; i < files.count && made; i++) {
        made = copy_file(source, files.items[i], folder);
    }
    list_free(&files);
    // The first build makes assets.h, without which an editor would flag every asset.
    if (!made || !write_editor_file(folder) || !write_ignore_file(folder) ||
        !build_game(&(build_request){.folder = typed})) {
        return EXIT_REFUSED;
    }
    const char *quote = strpbrk(typed, " &;()'") ? "\"" : "";
    printf("Made a game. Start it with `tessera run %s%s%s`, then edit and save %s.\n", quote,
           typed, quote, text_path(typed, "game.c"));
    return EXIT_SUCCESS;
}
