// The part of <stdlib.h> that the console has. There is no heap.
#ifndef TESSERA_STDLIB_H
#define TESSERA_STDLIB_H

#include <stddef.h>

static inline int abs(int value) {
    return value < 0 ? -value : value;
}

#endif
