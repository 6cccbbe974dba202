#include "tools/assets/blob.h"

#include <string.h>

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN); // records are copied as they lie in memory

blob *blob_new(job *j) {
    blob *b = job_alloc(j, 1, sizeof *b);
    *b = (blob){.job = j, .data = job_string(j), .header = job_string(j)};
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

asset_list blob_add_text(blob *b, const char *text) {
    size_t length = strlen(text);
    uint32_t offset = GPOINTER_TO_UINT(g_hash_table_lookup(b->texts, text));
    if (!offset) {
        offset = blob_add(b, text, length + 1, 1).offset;
        g_hash_table_insert(b->texts, job_format(b->job, "%s", text), GUINT_TO_POINTER(offset));
    }
    return (asset_list){offset, (uint32_t)length};
}

void blob_set_head(blob *b, const void *record, size_t size) {
    memcpy(b->data->str, record, size);
}

uint32_t blob_hash(blob *b, const char *name) {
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

// Latin letters lose their accents. Those of other scripts stay, as C11 allows.
static void append_to_name(GString *name, gunichar letter) {
    char text[8] = {0};
    g_unichar_to_utf8(letter, text);
    g_autofree char *ascii = g_str_to_ascii(text, "C");
    if (*ascii == '?' && g_unichar_isalnum(letter)) {
        g_string_append_unichar(name, g_unichar_toupper(letter));
        return;
    }
    for (const char *c = ascii; *c; c++) {
        g_string_append_c(name, g_ascii_isalnum(*c) ? g_ascii_toupper(*c) : '_');
    }
}

void blob_define(blob *b, const char *first, const char *second, long value) {
    g_autofree char *joined = g_strdup_printf("%s_%s", first, second);
    g_autofree char *valid = g_utf8_make_valid(joined, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    g_string_append(b->header, g_ascii_isdigit(*composed) ? "enum { N" : "enum { ");
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        append_to_name(b->header, g_utf8_get_char(at));
    }
    g_string_append_printf(b->header, " = %ld };\n", value);
}
