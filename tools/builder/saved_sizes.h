// Notices a save that is laid out differently under --native, as one with a long or a pointer in it
// is. Both machines use one save file, so each would misread what the other wrote.
//
// A listing is the assembly that a compiler makes of a C file with SAVED_SIZES_HEADER before it.
#ifndef TESSERA_BUILDER_SAVED_SIZES_H
#define TESSERA_BUILDER_SAVED_SIZES_H

#include <stdbool.h>

#define SAVED_SIZES_HEADER "native/mark_saves.h" // in the kit

// Whether an object file reads or writes saves.
bool saved_sizes_apply(const char *object);

// Warns if each of a C file's two listings has a size that the other lacks.
void saved_sizes_compare(const char *source, const char *console_listing,
                         const char *native_listing);

#endif
