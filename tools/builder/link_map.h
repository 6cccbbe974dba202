// The linker's map of a program: where each section of each file went, and the script's symbols.
#ifndef TESSERA_BUILDER_LINK_MAP_H
#define TESSERA_BUILDER_LINK_MAP_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum { FROM_GAME, FROM_ENGINE, FROM_LIBRARY } section_origin;

// The compiler gives each function and each variable a section, such as ".text.update".
typedef struct {
    const char *name;
    const char *member; // FROM_LIBRARY: the file within the archive
    section_origin origin;
    uint32_t address, size;
} link_section;

typedef struct {
    GArray *sections; // link_section, in order of address
    GHashTable *symbols;
    GStringChunk *texts;
} link_map;

// Call link_map_free() either way.
bool link_map_read(const char *path, link_map *map);
void link_map_free(link_map *map);

// The value of a symbol that console.ld sets.
uint32_t link_map_symbol(const link_map *map, const char *name);

// The function or variable that a section holds, as far as its name tells.
const char *link_section_subject(const link_section *section);

bool link_section_is_code(const link_section *section);
bool link_section_is_strings(const link_section *section);

#endif
