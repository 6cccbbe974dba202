// A build folder holds programs for this computer, and a file that the binutils read. A stranger
// can put files with those names beside a ROM, so they are used only under a seal, which says that
// this installation built them, together and as they now are.
#ifndef TESSERA_BUILDER_SEAL_H
#define TESSERA_BUILDER_SEAL_H

#include <stdbool.h>

bool seal_write(const char *folder);

// The kit's own games need no seal.
bool seal_holds(const char *folder);

#endif
