#include "format/save.h"

#include <string.h>

#include "hal_page.h"

enum {
    SLOTS = FLASH_SAVES_SIZE / SAVE_SLOT_SIZE,
    SECTOR_SLOTS = SAVE_SECTOR_SIZE / SAVE_SLOT_SIZE,
    NAMING_SIZE = offsetof(save_record, size) - offsetof(save_record, version),
    NONE = -1,

    // The words of a slot that are marked, by clearing them.
    SPOILT = offsetof(save_record, magic),
    BEGUN = sizeof(save_record),
    FINISHED = BEGUN + 4,
};

typedef struct {
    const save_area *area;
    int newest; // the slot of the last record written, or NONE
    uint32_t sequence;
} store;

static uint32_t offset_of(int slot) {
    return (uint32_t)slot % SLOTS * SAVE_SLOT_SIZE;
}

HAL_ON_PAGE(SAVE) static uint32_t word_of(const store *log, int slot, size_t offset) {
    uint32_t word;
    log->area->read(log->area->context, offset_of(slot) + offset, &word, sizeof word);
    return word;
}

HAL_ON_PAGE(SAVE) static bool read_slot(const store *log, int slot, save_record *record) {
    log->area->read(log->area->context, offset_of(slot), record, sizeof *record);
    return record->magic == SAVE_MAGIC && record->size <= SAVE_DATA_SIZE &&
           rom_checksum(record, sizeof *record) == 0;
}

HAL_ON_PAGE(SAVE) static void mark(const store *log, int slot, size_t offset) {
    uint32_t zero = 0;
    log->area->program(log->area->context, offset_of(slot) + offset, &zero, sizeof zero);
}

HAL_ON_PAGE(SAVE) static void write_slot(const store *log, int slot, const save_record *record) {
    log->area->program(log->area->context, offset_of(slot), record, sizeof *record);
    mark(log, slot, FINISHED);
}

// Checking a record is slow, so this goes backwards: it then checks one or two, not all of them.
// A write is about to rely on the newest, and so finishes it first.
HAL_ON_PAGE(SAVE) static store store_open(const save_area *area, bool to_write) {
    store log = {area, NONE, 0};
    for (int slot = SLOTS - 1; slot >= 0; slot--) {
        save_record record;
        uint32_t sequence = word_of(&log, slot, offsetof(save_record, sequence));
        if (sequence > log.sequence && sequence != UINT32_MAX && read_slot(&log, slot, &record)) {
            log.newest = slot;
            log.sequence = record.sequence;
            if (to_write && word_of(&log, slot, FINISHED) == UINT32_MAX) {
                write_slot(&log, slot, &record);
            }
        }
    }
    return log;
}

// The slot of the newest record named as `like` is, or NONE.
HAL_ON_PAGE(SAVE) static int find(const store *log, const save_record *like, save_record *found) {
    for (int back = 0; back < SLOTS && log->newest != NONE; back++) {
        int slot = (log->newest + SLOTS - back) % SLOTS;
        if (word_of(log, slot, offsetof(save_record, key)) == like->key &&
            read_slot(log, slot, found) && found->sequence <= log->sequence &&
            memcmp(&found->version, &like->version, NAMING_SIZE) == 0) {
            return slot;
        }
    }
    return NONE;
}

HAL_ON_PAGE(SAVE) static void name_record(save_record *record, const char *owner, save_kind kind) {
    memset(record, 0, sizeof *record);
    record->magic = SAVE_MAGIC;
    record->version = SAVE_VERSION;
    record->kind = kind;
    for (int i = 0; i < ROM_TEXT_SIZE && owner[i]; i++) {
        record->owner[i] = owner[i];
    }
    record->key = rom_checksum(&record->version, NAMING_SIZE);
}

HAL_ON_PAGE(SAVE)
bool save_read(const save_area *area, const char *owner, save_kind kind, void *data, size_t size) {
    save_record like;
    save_record found;
    store log = store_open(area, false);
    name_record(&like, owner, kind);
    if (find(&log, &like, &found) == NONE || found.size != size) {
        return false;
    }
    memcpy(data, found.data, size);
    return true;
}

HAL_ON_PAGE(SAVE) static bool read_live(const store *log, int slot, save_record *record) {
    save_record newest;
    return read_slot(log, slot, record) && find(log, record, &newest) == slot;
}

bool save_next(const save_area *area, int *slot, save_record *record) {
    store log = store_open(area, false);
    while (*slot < SLOTS) {
        if (read_live(&log, (*slot)++, record)) {
            return true;
        }
    }
    return false;
}

HAL_ON_PAGE(SAVE) static bool is_blank(const store *log, int slot) {
    for (size_t offset = 0; offset < SAVE_SLOT_SIZE; offset += 4) {
        if (word_of(log, slot, offset) != UINT32_MAX) {
            return false;
        }
    }
    return true;
}

// Writes to the first good slot from *next up to `end`, passing any that a power cut has spoilt.
HAL_ON_PAGE(SAVE) static bool append(store *log, int *next, int end, save_record *record) {
    record->sequence = log->sequence + 1;
    record->checksum = rom_checksum(record, offsetof(save_record, checksum));
    while (*next < end && record->sequence != UINT32_MAX) {
        int slot = (*next)++;
        save_record written;
        bool blank = is_blank(log, slot);
        mark(log, slot, BEGUN);
        if (blank) {
            write_slot(log, slot, record);
            if (read_slot(log, slot, &written)) {
                log->newest = slot;
                log->sequence++;
                return true;
            }
        }
        mark(log, slot, SPOILT);
    }
    return false;
}

// Half erased, a record could pass for good among slots that pass for blank, unless it is spoilt.
HAL_ON_PAGE(SAVE) static void erase_sector(const store *log, int sector) {
    for (int slot = sector + SECTOR_SLOTS - 1; slot >= sector; slot--) {
        mark(log, slot, SPOILT);
    }
    log->area->erase(log->area->context, offset_of(sector));
}

// False if a write was begun after the newest record, which may yet read as good.
HAL_ON_PAGE(SAVE) static bool ends_cleanly(const store *log) {
    int next = log->newest + 1;
    return word_of(log, next, offsetof(save_record, sequence)) < log->sequence ||
           is_blank(log, next);
}

// Copies the live records of the sector that starts at `end` to the slots before it.
HAL_ON_PAGE(SAVE) static bool evacuate(store *log, int *next, int end) {
    for (int slot = end % SLOTS; slot < end % SLOTS + SECTOR_SLOTS; slot++) {
        save_record record;
        if (read_live(log, slot, &record) && !append(log, next, end, &record)) {
            return false;
        }
    }
    return true;
}

HAL_ON_PAGE(SAVE)
bool save_write(const save_area *area, const char *owner, save_kind kind, const void *data,
                size_t size) {
    if (size > SAVE_DATA_SIZE) {
        return false;
    }
    save_record record;
    save_record old;
    store log = store_open(area, true);
    name_record(&record, owner, kind);
    record.size = size;
    memcpy(record.data, data, size);
    if (find(&log, &record, &old) != NONE && old.size == size &&
        memcmp(old.data, data, size) == 0 && ends_cleanly(&log)) {
        return true;
    }

    int sector = log.newest == NONE ? 0 : log.newest / SECTOR_SLOTS * SECTOR_SLOTS;
    int next = log.newest + 1;
    bool erase = log.newest == NONE;
    for (int round = 0; round <= SLOTS / SECTOR_SLOTS; round++) {
        if (erase) {
            erase_sector(&log, sector);
            log = store_open(area, true);
            next = sector;
        }
        erase = true;
        // A sector takes new records only once the next has been evacuated. If power cuts spoilt so
        // many slots that that fails, it holds nothing but copies, and can start again.
        int end = sector + SECTOR_SLOTS;
        if (evacuate(&log, &next, end)) {
            if (append(&log, &next, end, &record)) {
                return true;
            }
            sector = end % SLOTS;
        }
    }
    return false;
}
