#include "tools/assets/write/grid.h"

// The least power of two that is enough bits for each of the numbers.
static uint32_t bits_for(const uint32_t *numbers, size_t count) {
    uint32_t all = 0;
    for (size_t i = 0; i < count; i++) {
        all |= numbers[i];
    }
    uint32_t bits = 1;
    while (bits < g_bit_storage(all)) {
        bits *= 2;
    }
    return bits;
}

static size_t packed_words(const uint32_t *numbers, size_t count) {
    return (count * bits_for(numbers, count) + 31) / 32;
}

static asset_grid grid_write_plain(blob *out, const uint32_t *words, size_t count) {
    asset_grid grid = {.bits = bits_for(words, count)};
    grid.offset = blob_add(out, NULL, packed_words(words, count), sizeof *words).offset;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *packed = (uint32_t *)(void *)(out->data->str + asset_grid_offset(&grid, i));
        *packed |= words[i] << i * grid.bits % 32;
    }
    return grid;
}

asset_grid grid_write(blob *out, const uint32_t *words, size_t count) {
    GArray *different = job_array(out->job, sizeof *words);
    GHashTable *number_of = job_table(out->job, NULL, NULL);
    uint32_t *numbers = job_alloc(out->job, count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        void *number = NULL;
        if (!g_hash_table_lookup_extended(number_of, GUINT_TO_POINTER(words[i]), NULL, &number)) {
            number = GUINT_TO_POINTER(different->len);
            g_hash_table_insert(number_of, GUINT_TO_POINTER(words[i]), number);
            g_array_append_val(different, words[i]);
        }
        numbers[i] = GPOINTER_TO_UINT(number);
    }
    if (packed_words(numbers, count) + different->len >= packed_words(words, count)) {
        return grid_write_plain(out, words, count);
    }
    asset_grid grid = grid_write_plain(out, numbers, count);
    grid.words = blob_add_array(out, different);
    return grid;
}
