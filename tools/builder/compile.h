// Compiles and links a game's C files, for the console and for this computer.
#ifndef TESSERA_BUILDER_COMPILE_H
#define TESSERA_BUILDER_COMPILE_H

#include <glib.h>
#include <stdint.h>

#include "tools/builder/link.h"

// All paths are absolute.
typedef struct {
    const char *folder, *into; // `into` holds assets.h
    GStrv sources;
    const char *headers; // any text that changes when a header comes or goes
    bool native;
    uint32_t stack, heap; // bytes; 0 for the usual
} compile_request;

// Leaves the native files in the build folder, if asked. Adds the files that it read to `inputs`,
// even when it fails. Call link_free() either way.
bool compile_game(const compile_request *request, linked_code *code, GStrvBuilder *inputs);

// A command line from which an editor's language server learns how a file is compiled. Null after
// saying why there is none.
GStrv compile_editor_command(const compile_request *request, const char *source);

#endif
