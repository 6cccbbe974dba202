// What NAME|ROM|DIR on a command line refers to.
#ifndef TESSERA_TOOLS_LOCATE_H
#define TESSERA_TOOLS_LOCATE_H

#include <stdbool.h>

typedef struct {
    const char *rom;
    const char *built;  // the folder with its symbols and its native build; null if none is known
    const char *source; // the game's folder, if that is what was named
} game_location;

// A game's folder is built first: `into` and `native` are as in build_request.
bool locate_game(const char *what, const char *into, bool native, game_location *game);

// The launcher, or a bundled game or example. False, with no message, if there is no such name.
bool locate_bundled(const char *name, game_location *game);

#endif
