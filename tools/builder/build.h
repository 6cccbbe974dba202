// From a game's folder to its ROM.
#ifndef TESSERA_BUILDER_BUILD_H
#define TESSERA_BUILDER_BUILD_H

#include <stdbool.h>

#define BUILD_FOLDER "build" // in the game's, unless another is asked for

typedef struct {
    const char *folder;
    const char *into;   // null, or the build folder
    const char *copy;   // null, or another file to write the ROM to
    const char *export; // null, or a folder for the art as C arrays and $readmemh files
    bool native;        // make the game's own executable and its module too
    bool sizes;         // print what takes how much room
} build_request;

// Returns the build folder's absolute path, for g_free(). It is null after a message has said what
// is wrong; the last ROM is then still whole.
char *build_game(const build_request *request);

#endif
