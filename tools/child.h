// Another program, which runs while this one goes on.
#ifndef TESSERA_TOOLS_CHILD_H
#define TESSERA_TOOLS_CHILD_H

#include <glib.h>
#include <stdbool.h>

enum { CHILD_NOT_STARTED = -1, CHILD_NO_LOG = -1 };

// The first of `argv` is looked for on the PATH. Both outputs go to the open file `log`, if there
// is one. The result is CHILD_NOT_STARTED once a message has said why, and may still be waited for.
GPid child_start(char **argv, int log);

// Returns its exit status, 128 plus the signal that ended it, or CHILD_NOT_STARTED.
int child_wait(GPid child);

// The same, but false at once if it is still running.
bool child_has_ended(GPid child, int *status);

#endif
