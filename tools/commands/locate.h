// What NAME|ROM|DIR on a command line refers to.
#ifndef TESSERA_COMMANDS_LOCATE_H
#define TESSERA_COMMANDS_LOCATE_H

#include <glib.h>
#include <stdbool.h>

// It starts as {0}.
typedef struct {
    char *rom;
    char *built;  // the folder with its symbols and its native build; null if none is known
    char *source; // the game's folder, if that is what was named
} game_location;

void game_location_clear(game_location *game);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(game_location, game_location_clear)

// A game's folder is built first: `into` and `native` are as in build_request.
bool locate_game(const char *what, const char *into, bool native, game_location *game);

// The launcher, or a bundled game or example. False, with no message, if there is no such name.
bool locate_bundled(const char *name, game_location *game);

#endif
