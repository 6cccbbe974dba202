#include "sim/front/save_merge.h"

#include <string.h>

typedef struct {
    save_score rows[SAVE_SCORE_ROWS];
} score_table;

static void read_bytes(void *context, uint32_t offset, void *to, size_t size) {
    memcpy(to, (const uint8_t *)context + offset, size);
}

static void program_bytes(void *context, uint32_t offset, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)context)[offset + i] &= ((const uint8_t *)from)[i];
    }
}

static void erase_sector(void *context, uint32_t offset) {
    memset((uint8_t *)context + offset, 0xFF, SAVE_SECTOR_SIZE);
}

save_area save_image_area(save_image *image) {
    return (save_area){image->bytes, read_bytes, program_bytes, erase_sector};
}

// The live record with the same owner and kind as `like`; all zeros if there is none.
static save_record counterpart(const save_area *area, const save_record *like) {
    save_record record;
    for (int slot = 0; save_next(area, &slot, &record);) {
        if (record.version == like->version && record.kind == like->kind &&
            memcmp(record.owner, like->owner, sizeof record.owner) == 0) {
            return record;
        }
    }
    return (save_record){0};
}

static bool same_data(const save_record *one, const save_record *other) {
    return one->size == other->size && memcmp(one->data, other->data, sizeof one->data) == 0;
}

static bool holds(const save_area *area, const save_record *record) {
    uint8_t data[SAVE_DATA_SIZE];
    return save_read(area, record->owner, record->kind, data, record->size) &&
           memcmp(data, record->data, record->size) == 0;
}

static score_table table_of(const save_record *record) {
    score_table table;
    memcpy(&table, record->data, sizeof table);
    return table;
}

// Empties a row that equals `row`, if there is one.
static bool take_row(score_table *table, save_score row) {
    for (int i = 0; i < SAVE_SCORE_ROWS; i++) {
        if (memcmp(&table->rows[i], &row, sizeof row) == 0) {
            table->rows[i] = (save_score){0};
            return true;
        }
    }
    return false;
}

static void insert_row(score_table *table, save_score row) {
    int place = 0;
    while (place < SAVE_SCORE_ROWS && table->rows[place].score >= row.score) {
        place++;
    }
    for (; place < SAVE_SCORE_ROWS; place++) {
        save_score displaced = table->rows[place];
        table->rows[place] = row;
        row = displaced;
    }
}

static score_table merge_scores(score_table theirs, score_table before, score_table after) {
    for (int i = 0; i < SAVE_SCORE_ROWS; i++) {
        if (!take_row(&before, after.rows[i])) {
            insert_row(&theirs, after.rows[i]);
        }
    }
    return theirs;
}

save_merge_result save_merge(save_image *theirs, const save_image *before,
                             const save_image *after) {
    save_area into = save_image_area(theirs);
    save_area old = {.context = (void *)before->bytes, .read = read_bytes};
    save_area new = {.context = (void *)after->bytes, .read = read_bytes};
    save_merge_result result = SAVE_MERGED;
    save_record ours;
    for (int slot = 0; save_next(&new, &slot, &ours);) {
        if (ours.version != SAVE_VERSION || holds(&old, &ours)) {
            continue;
        }
        save_record base = counterpart(&old, &ours);
        save_record other = counterpart(&into, &ours);
        if (ours.kind == SAVE_SCORES && ours.size == sizeof(score_table)) {
            score_table table = merge_scores(table_of(&other), table_of(&base), table_of(&ours));
            memcpy(ours.data, &table, sizeof table);
        } else if (other.magic && !same_data(&other, &base) && !same_data(&other, &ours)) {
            result = SAVE_MERGE_REPLACED;
        }
        if (!save_write(&into, ours.owner, ours.kind, ours.data, ours.size)) {
            return SAVE_MERGE_FULL;
        }
    }
    return result;
}
