// A stamp is a file that records how something was made, and the state of the files that it was
// made from. It is fresh for as long as none of that changes. Stamps are signed, so one that is
// damaged, or that came from another computer, is never fresh.
#ifndef TESSERA_TOOLS_STAMP_H
#define TESSERA_TOOLS_STAMP_H

#include <stdint.h>

#include "common/list.h"

typedef struct {
    const char *recipe;         // any text that says how
    const string_list *read;    // null, or files that are judged by their contents
    const string_list *made;    // likewise; these are expected to be newer than `started`
    const string_list *watched; // null, or files and folders that are judged by their status
    int64_t started;            // by digest_now(); a file that changed later leaves it stale
} stamp_facts;

bool stamp_write(const char *path, const stamp_facts *facts);

// With `files`, it adds those that a signed stamp names, fresh or not.
bool stamp_is_fresh(const char *path, const char *recipe, string_list *files);

#endif
