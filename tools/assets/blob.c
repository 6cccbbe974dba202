#include "tools/assets/blob.h"

#include <string.h>

#include "tools/assets/c_names.h"

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN); // records are copied as they lie in memory

blob *blob_new(job *j) {
    blob *b = job_alloc(j, 1, sizeof *b);
    *b = (blob){.job = j, .data = job_string(j), .header = job_string(j)};
    b->words = job_string(j);
    b->texts = job_table(j, g_str_hash, g_str_equal);
    b->names = job_table(j, NULL, NULL);
    return b;
}

asset_list blob_add(blob *b, const void *items, size_t count, size_t item_size) {
    size_t start = b->data->len;
    size_t size = count * item_size;
    size_t end = (start + size + 3) & ~(size_t)3;
    if (end > (size_t)BLOB_LIMIT_MIB * MIB) {
        job_refuse(b->job,
                   "this needs at least %zu bytes of flash, and the limit is %d MiB. "
                   "Use smaller maps or shorter sounds.",
                   end, BLOB_LIMIT_MIB);
    }
    g_string_set_size(b->data, end);
    memset(b->data->str + start, 0, end - start);
    if (items) {
        memcpy(b->data->str + start, items, size);
    }
    return (asset_list){(uint32_t)start, (uint32_t)count};
}

asset_list blob_add_array(blob *b, GArray *items) {
    return blob_add(b, items->data, items->len, g_array_get_element_size(items));
}

static const char *composed(job *j, const char *text) {
    if (g_str_is_ascii(text) || !g_utf8_validate(text, -1, NULL)) {
        return text;
    }
    return job_own(j, g_utf8_normalize(text, -1, G_NORMALIZE_NFC), g_free);
}

asset_list blob_add_text(blob *b, const char *text) {
    text = composed(b->job, text);
    size_t length = strlen(text);
    uint32_t offset = GPOINTER_TO_UINT(g_hash_table_lookup(b->texts, text));
    if (!offset) {
        offset = blob_add(b, text, length + 1, 1).offset;
        g_string_append(b->words, text);
        g_hash_table_insert(b->texts, job_format(b->job, "%s", text), GUINT_TO_POINTER(offset));
    }
    return (asset_list){offset, (uint32_t)length};
}

void blob_set_head(blob *b, const void *record, size_t size) {
    memcpy(b->data->str, record, size);
}

void blob_add_twin(blob *b, const blob *twin) {
    uint32_t offset = blob_add(b, twin->data->str, twin->data->len, 1).offset;
    memcpy(b->data->str + offsetof(asset_art, twin), &offset, sizeof offset);
}

uint32_t blob_hash(blob *b, const char *name) {
    name = composed(b->job, name);
    uint32_t hash = asset_hash(name);
    const char *known = g_hash_table_lookup(b->names, GUINT_TO_POINTER(hash));
    if (!known) {
        g_hash_table_insert(b->names, GUINT_TO_POINTER(hash), job_format(b->job, "%s", name));
    } else if (strcmp(known, name) != 0) {
        job_refuse(b->job, "the names \"%s\" and \"%s\" happen to have the same hash. Change one.",
                   known, name);
    }
    return hash;
}

void blob_define(blob *b, const char *first, const char *second, long value) {
    name_define(b->job, b->header, first, second, value);
}
