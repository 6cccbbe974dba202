// `tessera build --web`: a game as one web page, which holds its ROM and the player. The launcher's
// page also holds the bundled games.
#ifndef TESSERA_TOOLS_WEB_H
#define TESSERA_TOOLS_WEB_H

#include "tools/commands/arguments.h"

// Returns the exit status.
int web_build(const arguments *given);

#endif
