// The parts of printf that few games need are linked only into those that may: %f and its like,
// and %m, with the C library's messages.
#ifndef TESSERA_BUILDER_PRINTF_PARTS_H
#define TESSERA_BUILDER_PRINTF_PARTS_H

#include "tools/builder/link_map.h"

// The linker's flags for those that a program needs. The map and the bytes are of the program
// without them, laid out as if all of it were in RAM.
GStrv printf_parts_flags(const link_map *map, const GString *program);

#endif
