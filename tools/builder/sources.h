// The C files in a game's folder, and what else there bears on how they compile.
#ifndef TESSERA_BUILDER_SOURCES_H
#define TESSERA_BUILDER_SOURCES_H

#include <glib.h>

#define SOURCES_FOLDER "src"

typedef struct {
    GStrv c_files; // those at the top, and those at any depth under src/
    GStrv headers; // anywhere: a new one may hide another, so all is then compiled again
    GStrv folders; // where files of either kind may come and go
} game_sources;

// Hidden files and build folders are passed over. The order is the same on every computer.
game_sources sources_find(const char *folder, const char *into);
void sources_free(game_sources *sources);

#endif
