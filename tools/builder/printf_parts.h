// The parts of printf that few games need are linked only into those that may: %f and its like,
// and %m, with the C library's messages.
#ifndef TESSERA_TOOLS_FORMATS_H
#define TESSERA_TOOLS_FORMATS_H

#include "common/buffer.h"
#include "common/list.h"
#include "tools/builder/link_map.h"

// Adds the linker's flags for them. The map and the image are of the program without them, laid out
// as if all of it were in RAM.
void formats_add_flags(const link_map *map, const buffer *image, string_list *flags);

#endif
