// Turns names that people chose, of tags, slices or rows, into names for C.
#ifndef TESSERA_ASSETS_C_NAMES_H
#define TESSERA_ASSETS_C_NAMES_H

#include "tools/assets/job.h"

// In capitals, with _ for each space or sign. Latin letters lose their accents, and those of other
// scripts stay, as C11 allows. The result may begin with a digit.
char *name_for_c(job *j, const char *name);

// Appends the constant FIRST_SECOND to the text of a header.
void name_define(job *j, GString *header, const char *first, const char *second, long value);

// A set of names that stay different in C.
typedef struct {
    job *job;
    GHashTable *taken; // name for C -> how often it was asked for
} name_set;

name_set name_set_new(job *j);

// Adds and returns `name` or, if that is taken, the first free one of "name 2", "name 3" and so on.
const char *name_set_add(name_set *set, const char *name);

// Adds a name, and refuses one that is taken. `what` it is goes in the message.
void name_set_add_new(name_set *set, const char *name, const char *what);

#endif
