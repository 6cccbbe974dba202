// Short texts that stand for a file or for other text, and change whenever it does. A constant one
// lasts until the next call.
#ifndef TESSERA_BUILDER_DIGEST_H
#define TESSERA_BUILDER_DIGEST_H

#include <stdbool.h>
#include <stdint.h>

// Of what a file holds, and whether it can be run. A missing file has a digest too. A file is read
// again only if its status has changed, or after digest_forget().
const char *digest_of_contents(const char *path);
void digest_forget(const char *path);

// Of a file's or a folder's status: where it lies, its size, and when it was last changed in any
// way. That is quick to get, and catches a copy that keeps its date.
const char *digest_of_status(const char *path);

// The present moment in nanoseconds, and whether a file has been changed since such a moment.
int64_t digest_now(void);
bool digest_changed_since(const char *path, int64_t moment);

// A digest that only this installation on this computer can make, so that nobody can send the
// user a build folder that passes for one of their own. It goes to g_free().
char *digest_signature(const char *text);

#endif
