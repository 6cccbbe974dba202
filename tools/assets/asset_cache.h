// Keeps each compiled asset on disk, with what it was made from, until any of that changes.
#ifndef TESSERA_ASSETS_ASSET_CACHE_H
#define TESSERA_ASSETS_ASSET_CACHE_H

#include "tools/assets/assets.h"
#include "tools/assets/blob.h"
#include "tools/assets/manifest.h"

// If all of the asset's inputs are as they were: notes them, repeats its warnings and fills `out`.
bool cache_load(job *j, const assets_options *options, const request *r, blob *out);

// The asset was made from the job's inputs from `first_input` on, and gave its warnings from
// `first_warning` on. A failure to store is no error.
void cache_store(job *j, const assets_options *options, const request *r, const blob *made,
                 size_t first_input, size_t first_warning);

#endif
