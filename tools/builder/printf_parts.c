#include "tools/builder/printf_parts.h"

#include <string.h>

typedef struct {
    bool floats, errors;
} formats_found;

// A false alarm costs only room. "%%.%df" counts too, as it is how a format is made.
static void search(const char *text, const char *end, formats_found *found) {
    while ((text = memchr(text, '%', end - text))) {
        bool makes_one = ++text < end && *text == '%';
        const char *between = makes_one ? "-+ #'I0123456789.*$lL%diu" : "-+ #'I0123456789.*$lL";
        const char *letter = text;
        while (letter < end && *letter && strchr(between, *letter) &&
               !(makes_one && *letter == ' ')) {
            letter++;
        }
        if (letter < end && *letter) {
            found->floats |= strchr("aAeEfFgG", *letter) != NULL;
            found->errors |= *letter == 'm';
        }
        text = letter;
    }
}

GStrv printf_parts_flags(const link_map *map, const GString *program) {
    formats_found found = {0};
    uint32_t start = link_map_symbol(map, "__stack_top");
    for (guint i = 0; i < map->sections->len; i++) {
        const link_section *section = &g_array_index(map->sections, link_section, i);
        size_t offset = section->address - start;
        // The linker merges strings, so the game's may lie in a section of the engine's.
        bool may_hold_formats = link_section_is_strings(section) ||
                                (section->origin == FROM_GAME && !link_section_is_code(section));
        if (may_hold_formats && offset + section->size <= program->len) {
            const char *text = program->str + offset;
            search(text, text + section->size, &found);
        }
        // A game that works out doubles may put its format together in any way at all.
        found.floats |= section->member && g_str_has_suffix(section->member, "extendsfdf2.o");
        found.floats |= section->member && g_str_has_suffix(section->member, "df3.o");
    }
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    if (found.floats) {
        g_strv_builder_add(flags, "-Wl,--undefined=__format_float");
    }
    if (found.errors) {
        g_strv_builder_add(flags, "-Wl,--undefined=strerror");
    }
    return g_strv_builder_end(flags);
}
