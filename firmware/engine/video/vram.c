#include "engine/video/vram.h"

#include <string.h>

#include "format/asset.h"
#include "hal/hal.h"
#include "tessera.h"

// The maps have a bit for each grain.
enum { WORD_BYTES = 32 * VRAM_GRAIN, WORDS = VRAM_RING_0 / WORD_BYTES };
enum { TILE_GRAINS = ASSET_TILE_BYTES / VRAM_GRAIN, TILE_BITS = (1 << TILE_GRAINS) - 1 };

static uint32_t taken[WORDS], retired[WORDS];
static uint32_t end;        // of the room: where the first ring that is not lent begins
static uint32_t free_bytes; // below `end`
static uint32_t first_word; // there is no room for a tile before it
static uint32_t set_aside;
static bool ring_claimed, any_retired, menu_open;

static uint32_t rounded(uint32_t bytes) {
    return (bytes + VRAM_GRAIN - 1) & -VRAM_GRAIN;
}

// The bits of one word of a map that stand for the range from `offset` up to `past`.
static uint32_t bits_in(uint32_t word, uint32_t offset, uint32_t past) {
    uint32_t start = word * WORD_BYTES;
    uint32_t from = offset > start ? UINT32_MAX << (offset - start) / VRAM_GRAIN : UINT32_MAX;
    return past - start < WORD_BYTES ? from & ~(UINT32_MAX << (past - start) / VRAM_GRAIN) : from;
}

static void flip(uint32_t *map, uint32_t offset, uint32_t bytes) {
    uint32_t past = offset + rounded(bytes);
    for (uint32_t word = offset / WORD_BYTES; word * WORD_BYTES < past; word++) {
        map[word] ^= bits_in(word, offset, past);
    }
}

static uint32_t bytes_below_end(uint32_t offset, uint32_t bytes) {
    return offset < end ? (uint32_t)ts_min((int)rounded(bytes), (int)(end - offset)) : 0;
}

static uint32_t bytes_in(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24) * VRAM_GRAIN;
}

static void count_free_bytes(void) {
    free_bytes = 0;
    for (uint32_t word = 0; word < end / WORD_BYTES; word++) {
        free_bytes += bytes_in(~taken[word]);
    }
}

void vram_reset(void) {
    memset(taken, 0, sizeof taken);
    memset(retired, 0, sizeof retired);
    end = free_bytes = VRAM_RING_1;
    first_word = set_aside = 0;
    ring_claimed = any_retired = menu_open = false;
    vram_take(0, ASSET_TILE_BYTES);
    hal_video_fill(VID_VRAM, 0, ASSET_TILE_BYTES / 4);
}

void vram_open_to_menu(bool open) {
    menu_open = open;
}

uint32_t vram_spare(void) {
    uint32_t kept = menu_open || ts_this_game.bare ? 0 : VRAM_MENU_BYTES;
    return free_bytes > kept ? free_bytes - kept : 0;
}

// ---- Finding room

uint32_t vram_find_tile(void) {
    if (vram_spare() < ASSET_TILE_BYTES) {
        return 0;
    }
    for (; first_word < end / WORD_BYTES; first_word++) {
        uint32_t offset = first_word * WORD_BYTES;
        for (uint32_t free = ~taken[first_word]; free != 0; free >>= TILE_GRAINS) {
            if ((free & TILE_BITS) == TILE_BITS) {
                return offset;
            }
            offset += ASSET_TILE_BYTES;
        }
    }
    return 0;
}

bool vram_is_free(uint32_t offset, uint32_t bytes) {
    uint32_t past = offset + rounded(bytes);
    for (uint32_t word = offset / WORD_BYTES; word * WORD_BYTES < past; word++) {
        if (taken[word] & bits_in(word, offset, past)) {
            return false;
        }
    }
    return true;
}

uint32_t vram_find_aligned(uint32_t bytes, uint32_t alignment) {
    if (bytes > vram_spare() || bytes > VRAM_RING_1) {
        return 0;
    }
    uint32_t offset = (VRAM_RING_1 - bytes) & -alignment;
    while (offset > 0 && !vram_is_free(offset, bytes)) {
        offset -= alignment;
    }
    return offset;
}

// Goes down from `grain` past all that are taken, or past all that are free.
static uint32_t skip_down(uint32_t grain, bool past_taken) {
    while (grain > 0) {
        uint32_t in_word = (grain - 1) % 32 + 1;
        uint32_t others = (taken[(grain - 1) / 32] ^ -(uint32_t)past_taken) << (32 - in_word);
        if (others == 0) {
            grain -= in_word;
            continue;
        }
        for (; others >> 28 == 0; others <<= 4) {
            grain -= 4;
        }
        for (; others >> 31 == 0; others <<= 1) {
            grain--;
        }
        break;
    }
    return grain;
}

vram_gap vram_find(uint32_t bytes, uint32_t below) {
    uint32_t wanted = (uint32_t)ts_min((int)rounded(bytes), (int)vram_spare());
    vram_gap largest = {0, 0};
    uint32_t grain = (below < end ? below : end) / VRAM_GRAIN;
    while (grain > 0 && largest.bytes < wanted) {
        uint32_t top = skip_down(grain, true);
        grain = skip_down(top, false);
        uint32_t size = (uint32_t)ts_min((int)(top - grain) * VRAM_GRAIN, (int)wanted);
        if (size > largest.bytes) {
            largest = (vram_gap){top * VRAM_GRAIN - size, size};
        }
    }
    return largest;
}

// ---- Taking it and giving it back

void vram_take(uint32_t offset, uint32_t bytes) {
    flip(taken, offset, bytes);
    free_bytes -= bytes_below_end(offset, bytes);
}

void vram_give_back(uint32_t offset, uint32_t bytes) {
    flip(taken, offset, bytes);
    free_bytes += bytes_below_end(offset, bytes);
    first_word = offset / WORD_BYTES < first_word ? offset / WORD_BYTES : first_word;
}

void vram_reserve(uint32_t offset, uint32_t bytes) {
    vram_take(offset, bytes);
    set_aside += bytes;
}

void vram_end_reserve(uint32_t offset, uint32_t bytes) {
    vram_retire(offset, bytes);
    set_aside -= bytes;
}

uint32_t vram_set_aside(void) {
    return set_aside;
}

void vram_retire(uint32_t offset, uint32_t bytes) {
    flip(retired, offset, bytes);
    any_retired = true;
}

void vram_free_retired(void) {
    if (!any_retired) {
        return;
    }
    for (int word = 0; word < WORDS; word++) {
        taken[word] &= ~retired[word];
        retired[word] = 0;
    }
    any_retired = false;
    first_word = 0;
    count_free_bytes();
}

// ---- Layer 1's ring

bool vram_lend_ring(void) {
    if (ring_claimed || end != VRAM_RING_1) {
        return false;
    }
    end = VRAM_RING_0;
    count_free_bytes();
    return true;
}

bool vram_ring_is_lent(void) {
    return end != VRAM_RING_1;
}

void vram_recall_ring(void) {
    end = VRAM_RING_1;
    count_free_bytes();
}

bool vram_claim_ring(void) {
    ring_claimed = vram_is_free(VRAM_RING_1, VRAM_RING_BYTES);
    if (ring_claimed && vram_ring_is_lent()) {
        vram_recall_ring();
    }
    return ring_claimed;
}

void vram_release_ring(void) {
    ring_claimed = false;
}
