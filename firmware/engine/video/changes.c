#include "engine/video/changes.h"

#include <string.h>

#include "engine/core/inline.h"
#include "format/asset.h"
#include "tessera.h"

enum { DEFAULT_CHANGES = 112, DEFAULT_SLOTS = 128, FROM_MAP = 1 };

// A hash table. FROM_MAP is a bit of the key that searches ignore.
typedef struct {
    uint32_t key, cell;
} entry;

// A game's TS_MAP_CHANGES takes the place of these.
static entry default_slots[DEFAULT_SLOTS];
__attribute__((weak))
const ts_changes ts_these_changes = {&default_slots[0].key, DEFAULT_CHANGES, DEFAULT_SLOTS};

static entry *slots;
static uint32_t slot_count;
static int counts[ASSET_LAYERS];
static uint32_t likely[32];

// During a visit, new keys have this bit, which hides the changes that were there before.
#define VISITING 0x80000000U
static uint32_t visiting;
static int counts_aside[ASSET_LAYERS];

// A key is never 0, which marks a free slot.
static uint32_t key_of(int layer, int column, int row) {
    return visiting | (uint32_t)(column + CHANGES_MARGIN) << 17 |
           (uint32_t)(row + CHANGES_MARGIN) << 3 | (uint32_t)(layer + 1) << 1;
}

// Keys fall along each run of probes, so a search for one that is absent stops early, even in a
// nearly full table. This is where the key is, or where it belongs.
ALWAYS_INLINE entry *slot_for(uint32_t key) {
    entry *slot = &slots[(uint64_t)(key * 0x9E3779B1U) * slot_count >> 32];
    while (slot->key > (key | FROM_MAP)) {
        slot = slot + 1 != slots + slot_count ? slot + 1 : slots;
    }
    return slot;
}

ALWAYS_INLINE entry *find(int layer, int column, int row) {
    if (counts[layer] == 0 || !changes_reach(column, row)) {
        return NULL;
    }
    uint32_t key = key_of(layer, column, row);
    entry *slot = slot_for(key);
    return slot->key >= key ? slot : NULL;
}

bool changes_get(int layer, int column, int row, cell_change *change) {
    const entry *slot = find(layer, column, row);
    if (slot) {
        *change = (cell_change){slot->cell, slot->key & FROM_MAP};
    }
    return slot != NULL;
}

static void insert(entry change) {
    while (change.key != 0) {
        entry *slot = slot_for(change.key & ~FROM_MAP);
        entry displaced = *slot;
        *slot = change;
        change = displaced;
    }
}

bool changes_put(int layer, int column, int row, cell_change change) {
    slots = (entry *)ts_these_changes.words;
    slot_count = ts_these_changes.slots;
    likely[row & 31] |= 1U << (column & 31);
    entry added = {key_of(layer, column, row) | change.from_map, change.cell};
    entry *slot = find(layer, column, row);
    if (slot) {
        *slot = added;
        return true;
    }
    if (counts[0] + counts[1] + counts_aside[0] + counts_aside[1] == ts_these_changes.count) {
        return false;
    }
    counts[layer]++;
    insert(added);
    return true;
}

int changes_count(int layer) {
    return counts[layer];
}

const uint32_t *changes_likely(void) {
    return likely;
}

// Takes every change out and puts back those of other layers, starting after a free slot so that
// no chain of probes is left with a gap.
void changes_drop(int layer) {
    if (counts[layer] == 0) {
        return;
    }
    uint32_t start = 0;
    while (slots[start].key) {
        start++;
    }
    for (uint32_t i = 1; i < slot_count; i++) {
        entry *slot = &slots[start + i < slot_count ? start + i : start + i - slot_count];
        entry change = *slot;
        slot->key = 0;
        if ((int)(change.key >> 1 & 3) == layer + 1 && (change.key & VISITING) == visiting) {
            counts[layer]--;
        } else {
            insert(change);
        }
    }
    if (counts[!layer] == 0 && !visiting) {
        memset(likely, 0, sizeof likely);
    }
}

void changes_set_aside(void) {
    memcpy(counts_aside, counts, sizeof counts);
    memset(counts, 0, sizeof counts);
    visiting = VISITING;
}

void changes_bring_back(void) {
    changes_drop(0);
    changes_drop(1);
    memcpy(counts, counts_aside, sizeof counts);
    memset(counts_aside, 0, sizeof counts);
    visiting = 0;
}

void changes_reset(void) {
    changes_bring_back();
    changes_drop(0);
    changes_drop(1);
}
