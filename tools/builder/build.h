// From a game's folder to its ROM.
#ifndef TESSERA_TOOLS_BUILD_H
#define TESSERA_TOOLS_BUILD_H

#include <stdbool.h>

typedef struct {
    const char *folder;
    const char *into;   // the build folder; null for build/ in the game's
    const char *copy;   // null, or another file to write the ROM to
    const char *export; // null, or a folder for the art as C arrays and $readmemh files
    bool native;        // make the game's own executable and its module too
    bool sizes;         // print what takes how much room
} build_request;

// Returns the build folder, or null after saying what is wrong; the last ROM is then still whole.
const char *build_game(const build_request *request);

const char *build_folder(const build_request *request);

#endif
