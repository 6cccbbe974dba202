// Links a game for the console. It is linked first as if RAM had no end, which gives the size of
// everything; if that is too much, it is linked again with part of it in flash.
#ifndef TESSERA_BUILDER_LINK_H
#define TESSERA_BUILDER_LINK_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *game; // its folder, for messages
    const char *into; // the folder for the linker's files
    GStrv command;    // all but the output and the script
    GStrv inputs;     // the files that the command names
    uint32_t heap;    // the least that the game asks for, or 0
} link_request;

// It starts as {0}.
typedef struct {
    char *elf;
    uint32_t address;     // of `ram`
    GString *ram, *flash; // what the boot ROM loads, and what runs through the cache
    char *sizes;          // lines for the user, on what went where
} linked_code;

// Call link_free() either way.
bool link_game(const link_request *request, linked_code *code);
void link_free(linked_code *code);

#endif
