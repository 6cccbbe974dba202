// The characters beyond ASCII that a game's text uses, so that its fonts need hold no others.
#ifndef TESSERA_ASSETS_CHARACTERS_H
#define TESSERA_ASSETS_CHARACTERS_H

#include "tools/assets/job.h"

typedef struct {
    job *job;
    GHashTable *codes;
} character_set;

character_set characters_new(job *j);

// Adds those of UTF-8 text, as far as it is valid.
void characters_add(character_set *set, const char *text, size_t size);

// Adds those in the strings of a C file. One that cannot be read adds nothing: the compiler will
// say so.
void characters_add_c_file(character_set *set, const char *path);

// Each once, in rising order.
const char *characters_list(const character_set *set);

#endif
