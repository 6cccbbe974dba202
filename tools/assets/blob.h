// Builds the bytes of one asset.
#ifndef TESSERA_ASSETS_BLOB_H
#define TESSERA_ASSETS_BLOB_H

#include "format/asset.h"
#include "tools/assets/job.h"

enum { BLOB_LIMIT_MIB = 15 }; // a 16 MiB flash, less the bitstream and the code

typedef struct {
    job *job;
    GString *data;
    GString *header;   // what assets.h says of the asset, besides its name
    GString *words;    // every text in it, for fonts to have its characters
    GHashTable *texts; // text -> offset
    GHashTable *names; // hash -> text
} blob;

blob *blob_new(job *j);

// Appends items on a multiple of 4. With NULL it appends zeros, for a record that is set later.
asset_list blob_add(blob *b, const void *items, size_t count, size_t item_size);
asset_list blob_add_array(blob *b, GArray *items);

// Here and in a name's hash, each accent is joined to its letter, as the engine and C expect.
asset_list blob_add_text(blob *b, const char *text);

void blob_set_head(blob *b, const void *record, size_t size);

// Appends the translucent twin of a map or a tileset whose record has been set: see asset_art.
void blob_add_twin(blob *b, const blob *twin);

// The hash of a name. Refuses it if another name in the asset has the same.
uint32_t blob_hash(blob *b, const char *name);

// Adds the constant FIRST_SECOND to assets.h.
void blob_define(blob *b, const char *first, const char *second, long value);

#endif
