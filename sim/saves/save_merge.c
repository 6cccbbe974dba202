#include "sim/saves/save_merge.h"

#include <string.h>

#include "format/save.h"
#include "format/save_slot.h"

typedef struct {
    save_score rows[SAVE_SCORE_ROWS];
} score_table;

// What one record or slot holds.
typedef struct {
    size_t size;
    union {
        uint8_t bytes[SAVE_SLOT_SIZE];
        score_table table;
    };
} contents;

static save_slot slot_of(const save_record *head) {
    save_slot slot;
    memcpy(&slot, head->owner, sizeof slot);
    return slot;
}

// Reads the save that has the same owner and kind as `like`.
static void read_save(const save_area *area, const save_record *like, contents *save) {
    save_slot slot = slot_of(like);
    save->size = like->kind == SAVE_SLOT_HEAD
                     ? save_slot_read(area, &slot, save->bytes, sizeof save->bytes)
                     : save_read(area, like->owner, like->kind, save->bytes, sizeof save->bytes);
}

// Unlike a game's write, this leaves nothing of a longer save.
static bool replace_save(const save_area *area, const save_record *like, const contents *save,
                         bool shrinks) {
    if (like->kind == SAVE_SLOT_HEAD) {
        save_slot slot = slot_of(like);
        return (!shrinks || save_slot_erase(area, &slot)) &&
               save_slot_write(area, &slot, save->bytes, save->size);
    }
    save_record record;
    save_log log = save_log_open(area, true);
    save_log_get(&log, like->owner, like->kind, &record);
    record.size = save->size;
    memcpy(record.data, save->bytes, sizeof record.data);
    return save_log_put(&log, &record);
}

static bool same(const contents *one, const contents *other) {
    return one->size == other->size && memcmp(one->bytes, other->bytes, one->size) == 0;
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

save_merge_result save_merge(save_memory *theirs, const save_memory *before,
                             const save_memory *after) {
    static contents ours, base, other; // too large for a small stack
    save_area into = save_memory_area(theirs);
    save_area old = save_memory_area((save_memory *)before);
    save_area new = save_memory_area((save_memory *)after);
    save_log log = save_log_open(&new, false);
    save_merge_result result = SAVE_MERGED;
    // Both sides number their parts alike, so a slot is merged by its contents.
    for (save_kind kind = SAVE_SCORES; kind <= SAVE_SLOT_HEAD; kind++) {
        save_record record;
        for (int page = 0; save_log_next(&log, kind, &page, &record);) {
            read_save(&new, &record, &ours);
            read_save(&old, &record, &base);
            if (same(&ours, &base)) {
                continue;
            }
            read_save(&into, &record, &other);
            if (kind == SAVE_SCORES && ours.size == sizeof ours.table) {
                ours.table = merge_scores(other.table, base.table, ours.table);
            } else if (other.size > 0 && !same(&other, &base) && !same(&other, &ours)) {
                result = SAVE_MERGE_REPLACED;
            }
            if (!replace_save(&into, &record, &ours, ours.size < other.size)) {
                return SAVE_MERGE_FULL;
            }
        }
    }
    return result;
}
