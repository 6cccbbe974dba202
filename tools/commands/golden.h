// Compares two screenshots.
#ifndef TESSERA_TOOLS_GOLDEN_H
#define TESSERA_TOOLS_GOLDEN_H

// Returns null if the PNG files show the same picture. Otherwise it returns what is wrong, naming
// the first pixel that differs, and writes an image with all such pixels in magenta.
const char *golden_compare(const char *expected, const char *actual, const char *difference);

#endif
