// The manifest's `data`, `text` and `table` lines, as C: each file becomes a constant array.
#ifndef TESSERA_ASSETS_DATA_H
#define TESSERA_ASSETS_DATA_H

#include "tools/assets/assets.h"
#include "tools/assets/text/characters.h"

typedef struct {
    const char *header; // the declarations, for assets.h
    const char *source; // the definitions; NULL if there are none
    const assets_cost *costs;
    size_t count;
} data_files;

// `requests` holds the data_request of each line. The characters of their text are added to `used`.
data_files data_read(job *j, const char *manifest_path, const GArray *requests,
                     character_set *used);

#endif
