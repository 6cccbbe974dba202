// A stamp records how a file was made, and the dates of the files that it was made from. Any other
// date makes it stale, an older one too, as when a file is restored from a backup.
#ifndef TESSERA_TOOLS_STAMP_H
#define TESSERA_TOOLS_STAMP_H

#include <stdint.h>

#include "common/list.h"

// The present moment, on the clock of file_time().
int64_t stamp_now(void);

// `recipe` is one line. A file that has changed since `started` may have been read too early, and
// leaves the stamp stale.
bool stamp_write(const char *path, const char *recipe, const string_list *files, int64_t started);

// True if the stamp has this recipe and no file has changed. With `files`, adds those it names.
bool stamp_is_fresh(const char *path, const char *recipe, string_list *files);

#endif
