// A game as one web page, which holds its ROM and the player. The launcher's page also holds the
// bundled games. A function that returns false has said why.
#ifndef TESSERA_COMMANDS_WEB_PAGE_H
#define TESSERA_COMMANDS_WEB_PAGE_H

#include <stdbool.h>

// Finds out, before any work is done, whether a page can be written here.
bool web_page_claim(const char *path);

bool web_page_write(const char *rom, const char *path, bool print_size);

#endif
