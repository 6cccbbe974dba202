// The lines that matter look like these. A long name has its numbers on the next line.
//
//     .text           0x00011000     0x5a3c
//      .text.update   0x00011044       0x10 /hop/build/console/game-5d1c.o
//                     0x00011054                __game_ram_end = .
#include "tools/builder/link_map.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"

static bool is_loaded(const char *output_section) {
    static const char *const names[] = {".text", ".data", ".bss", ".flash", NULL};
    return g_strv_contains(names, output_section);
}

// Takes "0x1f" and the spaces around it.
static bool take_number(char **at, uint32_t *number) {
    char *start = *at + strspn(*at, " ");
    if (!g_str_has_prefix(start, "0x")) {
        return false;
    }
    unsigned long long value = strtoull(start, at, 16);
    *number = (uint32_t)MIN(value, UINT32_MAX);
    *at += strspn(*at, " ");
    return true;
}

static void add_section(link_map *map, link_section section, char *file) {
    section.name = g_string_chunk_insert(map->texts, section.name);
    section.origin = g_str_has_suffix(file, "/engine.o") ? FROM_ENGINE : FROM_GAME;
    char *bracket = g_strrstr(file, ".a(");
    if (bracket && g_str_has_suffix(file, ")")) {
        file[strlen(file) - 1] = '\0';
        section.origin = FROM_LIBRARY;
        section.member = g_string_chunk_insert(map->texts, bracket + strlen(".a("));
    }
    g_array_append_val(map->sections, section);
}

static void add_symbol(link_map *map, char *assignment, uint32_t value) {
    char *equals = strstr(assignment, " = ");
    if (equals) {
        *equals = '\0';
        g_hash_table_insert(map->symbols, g_string_chunk_insert(map->texts, assignment),
                            GUINT_TO_POINTER(value));
    }
}

// Ends the line's first word, and returns what follows it.
static char *cut_word(char *word) {
    char *rest = word + strcspn(word, " ");
    if (*rest) {
        *rest++ = '\0';
    }
    return rest;
}

static void read_lines(link_map *map, char *text) {
    bool loaded = false;
    const char *name = NULL; // of a section whose numbers are still to come
    for (char *line = strtok_r(text, "\n", &text); line; line = strtok_r(NULL, "\n", &text)) {
        if (line[0] != ' ') {
            cut_word(line);
            loaded = is_loaded(line);
            name = NULL;
            continue;
        }
        if (line[1] != ' ') {
            name = line[1] == '*' ? NULL : line + 1; // the script's own lines, and padding
            line = cut_word(line + 1);
        }
        link_section section = {.name = name};
        if (!take_number(&line, &section.address)) {
            continue;
        }
        if (!take_number(&line, &section.size)) {
            add_symbol(map, line, section.address);
        } else if (name && loaded && section.size > 0) {
            add_section(map, section, line);
        }
        name = NULL;
    }
}

bool link_map_read(const char *path, link_map *map) {
    *map = (link_map){.sections = g_array_new(false, false, sizeof(link_section)),
                      .symbols = g_hash_table_new(g_str_hash, g_str_equal),
                      .texts = g_string_chunk_new(1 << 16)};
    g_autoptr(GString) text = file_read(path, SIZE_MAX);
    if (text) {
        read_lines(map, text->str);
    }
    return link_map_symbol(map, "__bss_end") != 0 ||
           report_error("%s: this is not a map from the GNU linker; check TESSERA_CFLAGS", path);
}

void link_map_free(link_map *map) {
    if (map->sections) {
        g_array_unref(map->sections);
        g_hash_table_unref(map->symbols);
        g_string_chunk_free(map->texts);
    }
    *map = (link_map){0};
}

uint32_t link_map_symbol(const link_map *map, const char *name) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(map->symbols, name));
}

const char *link_section_subject(const link_section *section) {
    const char *dot = strchr(section->name + 1, '.');
    return dot ? dot + 1 : section->name;
}

bool link_section_is_code(const link_section *section) {
    return g_str_has_prefix(section->name, ".text");
}

bool link_section_is_strings(const link_section *section) {
    return !link_section_is_code(section) && strstr(section->name, ".str1.");
}
