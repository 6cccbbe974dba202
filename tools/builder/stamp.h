// A stamp is a file that records how something was made, and the state of the files that it was
// made from. It is fresh for as long as none of that changes. Stamps are signed, so one that is
// damaged, or that came from another computer, is never fresh.
#ifndef TESSERA_BUILDER_STAMP_H
#define TESSERA_BUILDER_STAMP_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// Any of the lists may be null.
typedef struct {
    const char *recipe; // any text that says how
    GStrv read;         // files that are judged by their contents
    GStrv made;         // likewise; these are expected to be newer than `started`
    GStrv watched;      // files and folders that are judged by their status
    int64_t started;    // by digest_now(); a file that changed later leaves it stale
} stamp_facts;

bool stamp_write(const char *path, const stamp_facts *facts);
bool stamp_is_fresh(const char *path, const char *recipe);

// The files that a stamp names, fresh or not. One that is missing or not signed names none.
GStrv stamp_files(const char *path, const char *recipe);

#endif
