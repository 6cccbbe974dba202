// What GLib lacks for paths. A `char *` result goes to g_free(); a `const char *` points into the
// argument.
#ifndef TESSERA_COMMON_PATH_H
#define TESSERA_COMMON_PATH_H

#include <stdbool.h>

// `name` within `folder`, or `name` itself if it is absolute or the folder is ".".
char *path_join(const char *folder, const char *name);

// The opposite: "/a/b/c" within "/a" is "b/c". Null if the path does not start with the folder.
const char *path_within(const char *path, const char *folder);

const char *path_name(const char *path); // "a/b.png" gives "b.png"
char *path_stem(const char *path);       // "a/b.png" gives "b"

// `extension` has its dot. Letter case does not matter.
bool path_has_extension(const char *path, const char *extension);

// The path from the root with links resolved or, if there is no such file, the path as it is.
char *path_absolute(const char *path);

// The same for a file that may not exist yet: where writing to `path` would put it.
char *path_resolve(const char *path);

// `name` within Tessera's part of the user's data folder, which may not exist yet.
char *path_user_data(const char *name);

#endif
