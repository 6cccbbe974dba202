// The C files in a game's folder, and what else there bears on how they compile.
#ifndef TESSERA_TOOLS_SOURCES_H
#define TESSERA_TOOLS_SOURCES_H

#include "common/list.h"

#define SOURCES_FOLDER "src"

typedef struct {
    string_list c_files; // those at the top, and those at any depth under src/
    string_list headers; // anywhere: a new one may hide another, so all is then compiled again
    string_list folders; // where files of either kind may come and go
} game_sources;

// Hidden files and build folders are passed over. The order is the same on every computer.
game_sources sources_find(const char *folder, const char *into);
void sources_free(game_sources *sources);

#endif
