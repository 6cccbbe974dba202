// Compares two screenshots.
#ifndef TESSERA_COMMANDS_GOLDEN_H
#define TESSERA_COMMANDS_GOLDEN_H

// Returns null if the PNG files show the same picture. Otherwise it returns what is wrong, for
// g_free(), naming the first pixel that differs, and writes an image with all such pixels in
// magenta.
char *golden_compare(const char *expected, const char *actual, const char *difference);

#endif
