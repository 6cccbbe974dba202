// The cells that the game has set, in a hash table. For a map that streams or has rules in its
// tiles, this is the only record of a change. For other layers it just saves writing a cell twice,
// and they give way when it fills.
#include "engine/engine.h"

enum { SLOTS = 512, MAX_CHANGES = 448, SHARED_CHANGES = 128 };

int eng_change_count;

static eng_change slots[SLOTS];
static int untracked;

// A key is never 0, which marks a free slot.
static uint32_t key_of(int layer, int column, int row) {
    return (uint32_t)column << 17 | ((uint32_t)row & 0x3FFF) << 3 | (uint32_t)(layer + 1) << 1;
}

static eng_change *slot_for(uint32_t key) {
    uint32_t index = (uint32_t)((uint64_t)(key * 0x9E3779B1U) * SLOTS >> 32);
    while (slots[index].key != 0 && (slots[index].key & ~ENG_CHANGE_TYPED) != key) {
        index = (index + 1) % SLOTS;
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
        if (eng_change_count == MAX_CHANGES) {
            ts_stop("%s has %d changed cells, the most for a scene: make some of them objects",
                    eng_asset_name(eng_map_id), MAX_CHANGES);
        }
    } else {
        if (cell == TS_EMPTY && !state->cells && !state->forgetful) {
            return false;
        }
        bool shared = eng_layers[0].tracked || eng_layers[1].tracked;
        if (eng_change_count == MAX_CHANGES || (shared && untracked >= SHARED_CHANGES)) {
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
void eng_changes_drop(int layer) {
    uint32_t start = 0;
    while (slots[start].key) {
        start++;
    }
    for (uint32_t i = 1; i < SLOTS && eng_change_count > 0; i++) {
        eng_change *slot = &slots[(start + i) % SLOTS];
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

void eng_changes_reset(void) {
    memset(slots, 0, sizeof slots);
    eng_change_count = untracked = 0;
}
