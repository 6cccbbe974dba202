#include "tools/shared_assets.h"

#include <string.h>

#include "common/rom_file.h"
#include "format/sound.h"
#include "hal/registers.h"

GHashTable *shared_assets_new(void) {
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                 g_free);
}

typedef struct {
    uint32_t at, size; // in the flash
} extent;

// A ROM's pack, as it is being written.
typedef struct {
    GHashTable *placed; // an extent for the bytes of each asset and sample
    GString *pack;
    uint32_t pack_at;
} packer;

static uint32_t next_place(const packer *p) {
    return p->pack_at + (uint32_t)p->pack->len;
}

static const extent *find(GHashTable *placed, const char *bytes, size_t size) {
    g_autoptr(GBytes) key = g_bytes_new_static(bytes, size);
    return g_hash_table_lookup(placed, key);
}

static void record(GHashTable *placed, const char *bytes, size_t size, extent where) {
    g_hash_table_insert(placed, g_bytes_new_static(bytes, size), g_memdup2(&where, sizeof where));
}

// ---- Scores. One holds its record, its samples, its words and those of its cues, and the cues.

typedef struct {
    uint32_t end, shift; // in the asset as it was; and what to add to an offset within it
} moved_sample;

static bool is_score(const asset_entry *entry, const char *asset) {
    const asset_sound *head = (const asset_sound *)asset;
    return entry->kind == ASSET_SOUND && entry->size >= sizeof *head && head->form == SOUND_SCORE &&
           (head->start | head->cues.offset) % 4 == 0 && head->start >= sizeof *head &&
           head->start <= head->cues.offset &&
           head->cues.offset + (uint64_t)head->cues.count * sizeof(sound_cue) == entry->size;
}

static bool writes_to(uint32_t word, uint32_t register_of_voice_0) {
    return AUD_SCORE_WRITE_IS_WRITE_OF(word) &&
           AUD_SCORE_WRITE_REGISTER_OF(word) * 4 % AUD_VOICE_START(1) == register_of_voice_0;
}

// The score has no list of its samples, but each ends where some word says that it does.
static GArray *place_samples(packer *p, const char *asset, uint32_t asset_at) {
    const asset_sound *head = (const asset_sound *)asset;
    bool *ends_before = g_new0(bool, head->start / 4 + 1); // each word of the samples
    for (uint32_t at = head->start; at < head->cues.offset; at += 4) {
        uint32_t word = *(const uint32_t *)(asset + at);
        if (writes_to(word, AUD_VOICE_END(0))) {
            ends_before[MIN(AUD_SCORE_WRITE_VALUE_OF(word) + 3, head->start) / 4] = true;
        }
    }
    GArray *samples = g_array_new(false, false, sizeof(moved_sample));
    for (uint32_t start = sizeof *head, end = start + 4; end <= head->start; end += 4) {
        if (!ends_before[end / 4] && end < head->start) {
            continue;
        }
        const extent *earlier = find(p->placed, asset + start, end - start);
        extent where = earlier ? *earlier : (extent){next_place(p), end - start};
        if (!earlier) {
            g_string_append_len(p->pack, asset + start, where.size);
            record(p->placed, asset + start, where.size, where);
        }
        g_array_append_vals(samples, &(moved_sample){end, where.at - asset_at - start}, 1);
        start = end;
    }
    g_free(ends_before);
    return samples;
}

// The mixer's sum of an offset and the score's base wraps, so an offset can lead backwards.
static uint32_t relocated(uint32_t word, const GArray *samples) {
    bool is_end = writes_to(word, AUD_VOICE_END(0));
    if (!is_end && !writes_to(word, AUD_VOICE_START(0)) && !writes_to(word, AUD_VOICE_LOOP(0))) {
        return word;
    }
    uint32_t offset = AUD_SCORE_WRITE_VALUE_OF(word);
    for (guint i = 0; i < samples->len; i++) {
        moved_sample sample = g_array_index(samples, moved_sample, i);
        if (offset < sample.end + is_end) {
            return word - offset + ((offset + sample.shift) & AUD_SCORE_WRITE_VALUE_MASK);
        }
    }
    return word;
}

static void add_score(packer *p, const char *asset) {
    asset_sound head = *(const asset_sound *)asset;
    size_t head_at = p->pack->len;
    uint32_t asset_at = next_place(p);
    g_string_append_len(p->pack, asset, sizeof head);
    g_autoptr(GArray) samples = place_samples(p, asset, asset_at);
    uint32_t saved = head.start - (next_place(p) - asset_at);
    for (uint32_t at = head.start; at < head.cues.offset; at += 4) {
        uint32_t word = relocated(*(const uint32_t *)(asset + at), samples);
        g_string_append_len(p->pack, (const char *)&word, sizeof word);
    }
    for (uint32_t i = 0; i < head.cues.count; i++) {
        sound_cue cue = ((const sound_cue *)(asset + head.cues.offset))[i];
        cue.word -= saved;
        cue.writes.offset -= saved;
        g_string_append_len(p->pack, (const char *)&cue, sizeof cue);
    }
    head.start -= saved;
    head.loop -= saved;
    head.end -= saved;
    head.cues.offset -= saved;
    memcpy(p->pack->str + head_at, &head, sizeof head);
}

// ---- Packs

static asset_entry *entries_of(const char *pack) {
    return (asset_entry *)(pack + sizeof(asset_pack));
}

// Whether the entries and their assets lie within `size` bytes, without taking more than that in
// all, and the card is one of them.
static bool is_well_formed(const char *pack, size_t size, int32_t card) {
    if (size < sizeof(asset_pack)) {
        return false;
    }
    uint32_t count = ((const asset_pack *)pack)->count;
    uint64_t taken = sizeof(asset_pack) + (uint64_t)count * sizeof(asset_entry);
    bool has_card = card == ROM_NO_CARD;
    for (uint32_t i = 0; i < count && taken <= size; i++) {
        const asset_entry *entry = &entries_of(pack)[i];
        if ((entry->offset | entry->size) % 4 != 0 ||
            (uint64_t)entry->offset + entry->size > size) {
            return false;
        }
        taken += entry->size;
        has_card |= entry->offset == (uint32_t)card;
    }
    return taken <= size && has_card;
}

static extent add_asset(packer *p, const asset_entry *entry, const char *asset) {
    extent where = {.at = next_place(p)};
    if (is_score(entry, asset)) {
        add_score(p, asset);
    } else {
        g_string_append_len(p->pack, asset, entry->size);
    }
    where.size = next_place(p) - where.at;
    record(p->placed, asset, entry->size, where);
    return where;
}

GString *shared_assets_place(GHashTable *placed, const GString *rom, uint32_t offset) {
    const rom_header *header = rom_header_of(rom);
    const char *pack = rom->str + rom_assets_offset(header);
    if (header->version != ROM_VERSION ||
        !is_well_formed(pack, (size_t)(rom_flash_code_of(rom) - pack), header->card)) {
        return g_string_new_len(rom->str, (gssize)rom->len);
    }
    uint32_t count = ((const asset_pack *)pack)->count;
    g_autoptr(GString) kept = g_string_new_len(pack, (const char *)&entries_of(pack)[count] - pack);
    packer p = {placed, kept, offset + rom_assets_offset(header)};
    g_autoptr(GHashTable) own = shared_assets_new();
    int32_t card = ROM_NO_CARD;
    for (uint32_t i = 0; i < count; i++) {
        asset_entry entry = entries_of(pack)[i];
        const char *asset = pack + entry.offset;
        // The header cannot lead out of its ROM, and the engine knows an entry by its place.
        bool is_card = entry.offset == (uint32_t)header->card;
        bool needs_own = is_card || find(own, asset, entry.size);
        const extent *earlier = needs_own ? NULL : find(placed, asset, entry.size);
        extent where = earlier ? *earlier : add_asset(&p, &entry, asset);
        record(own, asset, entry.size, where);
        entry.offset = where.at - p.pack_at;
        entry.size = where.size;
        entries_of(kept->str)[i] = entry;
        card = is_card ? (int32_t)entry.offset : card;
    }
    return rom_with_assets(rom, kept, card);
}
