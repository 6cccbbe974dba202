// The cells that the game has set, in a hash table. For a map that streams or has rules in its
// tiles, this is the only record of a change. For other layers it just saves writing a cell twice,
// and they give way when it fills.
#include "engine/engine.h"

enum { DEFAULT_CHANGES = 112, DEFAULT_SLOTS = 128 };

// A game's TS_MAP_CHANGES takes the place of these.
static eng_change default_slots[DEFAULT_SLOTS];
__attribute__((weak))
const ts_changes ts_these_changes = {&default_slots[0].key, DEFAULT_CHANGES, DEFAULT_SLOTS};

int eng_change_count;

static eng_change *slots;
static uint32_t slot_count;
static int untracked;

// A key is never 0, which marks a free slot.
static uint32_t key_of(int layer, int column, int row) {
    return (uint32_t)column << 17 | ((uint32_t)row & 0x3FFF) << 3 | (uint32_t)(layer + 1) << 1;
}

static eng_change *slot_for(uint32_t key) {
    uint32_t index = (uint32_t)((uint64_t)(key * 0x9E3779B1U) * slot_count >> 32);
    while (slots[index].key != 0 && (slots[index].key & ~ENG_CHANGE_TYPED) != key) {
        index = index + 1 < slot_count ? index + 1 : 0;
    }
    return &slots[index];
}

eng_change *eng_change_find(int layer, int column, int row) {
    eng_change *slot = slot_for(key_of(layer, column, row));
    return slot->key ? slot : NULL;
}

bool eng_change_record(int layer, int column, int row, uint32_t cell, bool typed) {
    eng_layer *state = &eng_layers[layer];
    eng_change change = {key_of(layer, column, row), cell};
    eng_change *slot = slot_for(change.key);
    change.key |= typed;
    if (slot->key) {
        bool differs = slot->key != change.key || slot->cell != cell;
        *slot = change;
        return differs;
    }
    if (state->tracked) {
        if (eng_change_count - untracked == ts_these_changes.count) {
            ENG_STOP("%s has over %d changed cells: make room for more with TS_MAP_CHANGES",
                     eng_asset_name(eng_map_id), ts_these_changes.count);
        }
        for (int other = 0; eng_change_count == ts_these_changes.count; other++) {
            if (!eng_layers[other].tracked) {
                int before = untracked;
                eng_changes_drop(other);
                eng_layers[other].forgetful |= untracked < before;
            }
        }
        slot = slot_for(change.key & ~ENG_CHANGE_TYPED);
    } else {
        if (cell == TS_EMPTY && !state->cells && !state->forgetful) {
            return false;
        }
        if (eng_change_count == ts_these_changes.count) {
            state->forgetful = true;
            return true;
        }
        untracked++;
    }
    eng_change_count++;
    *slot = change;
    return true;
}

ts_cell eng_change_cell(const eng_change *change, int layer) {
    bool typed = change->key & ENG_CHANGE_TYPED;
    return typed ? eng_asset_cell(change->cell, eng_layers[layer].base) : change->cell;
}

// Takes every change out and puts back those of other layers, starting after a free slot so that
// no chain of probes is left with a gap.
HAL_PAGED(SCENE, void, eng_changes_drop, (int layer)) {
    uint32_t start = 0;
    while (slots[start].key) {
        start++;
    }
    for (uint32_t i = 1; i < slot_count && eng_change_count > 0; i++) {
        eng_change *slot = &slots[start + i < slot_count ? start + i : start + i - slot_count];
        eng_change change = *slot;
        slot->key = 0;
        if ((int)(change.key >> 1 & 3) == layer + 1) {
            eng_change_count--;
            untracked -= !eng_layers[layer].tracked;
        } else if (change.key) {
            *slot_for(change.key & ~ENG_CHANGE_TYPED) = change;
        }
    }
}

HAL_ON_PAGE(SCENE) void eng_changes_reset(void) {
    slots = (eng_change *)ts_these_changes.words;
    slot_count = ts_these_changes.slots;
    memset(slots, 0, slot_count * sizeof *slots);
    eng_change_count = untracked = 0;
}
