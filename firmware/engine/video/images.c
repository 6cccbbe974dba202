#include "engine/video/images.h"

#include <string.h>

#include "engine/core/inline.h"
#include "engine/video/palettes.h"
#include "engine/video/screen.h"
#include "tessera.h"

enum { BUCKET_BITS = 7, SHOWN = IMAGE_DRAWN - 1, HIGHEST_LEVEL = 3 };

static image table[IMAGES];
static uint16_t buckets[1 << BUCKET_BITS];
static int first_free; // the start of a list
static int ever_used;  // no later record has been
static bool evicted_drawn;

ALWAYS_INLINE uint16_t *bucket_of(uint32_t key) {
    return &buckets[key * 0x9E3779B1U >> (32 - BUCKET_BITS)];
}

image *images_table(void) {
    return table;
}

int images_last(void) {
    return ever_used;
}

image *images_find(uint32_t key) {
    for (int number = *bucket_of(key); number != 0; number = table[number].next) {
        if (table[number].key == key) {
            return &table[number];
        }
    }
    return NULL;
}

// ---- Pixels

bool images_next_band(const image *im, image_band *band) {
    if (band->rows == 0) { // the first has the rows that the others leave
        *band = (image_band){im->grain * VRAM_GRAIN, 0, im->last_row + 1, im->band};
        for (int number = im->band; number != 0; number = table[number].band) {
            band->rows -= table[number].last_row + 1;
        }
        return true;
    }
    if (band->next_ == 0) {
        return false;
    }
    const image *next = &table[band->next_];
    *band = (image_band){next->grain * VRAM_GRAIN, band->top + band->rows, next->last_row + 1,
                         next->band};
    return true;
}

static void free_record(int number) {
    table[number] = (image){.next = first_free};
    first_free = number;
}

static void unload(image *im, void (*give_back)(uint32_t offset, uint32_t bytes)) {
    int first_rows = im->last_row + 1;
    for (int number = im->band; number != 0;) {
        const image band = table[number];
        give_back(band.grain * VRAM_GRAIN, (band.last_row + 1) * image_row_bytes(im));
        first_rows -= band.last_row + 1;
        free_record(number);
        number = band.band;
    }
    if (im->grain != 0) {
        give_back(im->grain * VRAM_GRAIN, first_rows * image_row_bytes(im));
    }
    im->grain = im->band = 0;
}

void images_unload(image *im) {
    unload(im, vram_give_back);
}

ALWAYS_INLINE bool is_on_show(const image *im) {
    return im->frozen || (im->seen & IMAGE_SHOWN_BEFORE && screen_enabled() != 0);
}

// ---- Records

static void forget(image *im) {
    int number = (int)(im - table);
    unload(im, is_on_show(im) ? vram_retire : vram_give_back);
    uint16_t *bucket = bucket_of(im->key);
    if (*bucket == number) {
        *bucket = im->next;
    } else {
        image *before = &table[*bucket];
        while (before->next != number) {
            before = &table[before->next];
        }
        before->next = im->next;
    }
    free_record(number);
}

// Forgets images that have none of these `seen` bits: all of them, or only the first.
static void forget_unseen(unsigned bits, bool all) {
    for (image *im = &table[1]; im <= &table[ever_used] && (all || first_free == 0); im++) {
        if (im->key != 0 && !(im->seen & bits) && (!im->frozen || !all)) {
            forget(im);
        }
    }
}

bool images_have_free_record(void) {
    return first_free != 0 || ever_used < IMAGES - 1;
}

// An image on show gives up its record last of all. Its pixels then stay until the commit.
static int take_record(void) {
    static const uint8_t spared[] = {0xFF, IMAGE_DRAWN | IMAGE_SHOWN_NOW | IMAGE_SHOWN_BEFORE,
                                     IMAGE_DRAWN | IMAGE_SHOWN_NOW};
    for (size_t i = 0; i < sizeof spared && !images_have_free_record(); i++) {
        forget_unseen(spared[i], i + 1 < sizeof spared);
    }
    int number = first_free;
    if (number != 0) {
        first_free = table[number].next;
        return number;
    }
    return ever_used < IMAGES - 1 ? ++ever_used : 0;
}

image *images_add(uint32_t key) {
    int number = take_record();
    if (number == 0) {
        return NULL;
    }
    uint16_t *bucket = bucket_of(key);
    table[number] = (image){.key = key, .seen = IMAGE_DRAWN, .next = *bucket};
    *bucket = (uint16_t)number;
    return &table[number];
}

// ---- Room

// Rendered images cannot be loaded again, so they keep out of the ring that may be recalled.
bool images_place(image *im, bool in_bands) {
    uint32_t below = im->key & IMAGE_RENDERED ? VRAM_RING_1 : VRAM_RING_0;
    uint32_t row_bytes = image_row_bytes(im);
    uint8_t last_row = im->last_row;
    int rows_left = last_row + 1;
    if (image_bytes(im) > vram_spare()) {
        return false;
    }
    for (image *last = NULL; rows_left > 0;) {
        vram_gap gap = vram_find(rows_left * row_bytes, below);
        int rows = gap.bytes >= rows_left * row_bytes ? rows_left : (int)(gap.bytes / row_bytes);
        bool usable = rows == rows_left || (rows > 0 && in_bands);
        image *band = !usable ? table : last ? &table[take_record()] : im;
        if (band == table) { // give back the bands so far
            im->last_row = (uint8_t)(last_row - rows_left);
            images_unload(im);
            im->last_row = last_row;
            return false;
        }
        if (last) {
            *band = (image){.last_row = (uint8_t)(rows - 1)};
            last->band = band - table;
        }
        band->grain = gap.offset / VRAM_GRAIN;
        vram_take(gap.offset, rows * row_bytes);
        rows_left -= rows;
        last = band;
    }
    return true;
}

bool images_evict(eviction which) {
    bool any = false;
    for (image *im = &table[1]; im <= &table[ever_used]; im++) {
        if (im->key == 0 || im->grain == 0) {
            continue;
        }
        bool wanted = which == EVICT_OLD ? im->seen & SHOWN : im->seen & IMAGE_SHOWN_NOW;
        if (!is_on_show(im) &&
            (!wanted || (which == EVICT_FRAMES && !(im->key & IMAGE_RENDERED)))) {
            evicted_drawn |= (im->seen & IMAGE_DRAWN) != 0;
            unload(im, vram_give_back);
            any = true;
        }
    }
    return any;
}

bool images_take_evicted(void) {
    bool any = evicted_drawn;
    evicted_drawn = false;
    return any;
}

void images_check_palettes(void) {
    uint32_t displaced = palettes_take_displaced();
    for (image *im = &table[1]; displaced != 0 && im <= &table[ever_used]; im++) {
        if (displaced >> im->colors % BANK_SIZE & 1) {
            im->has_palette = false;
            evicted_drawn = true;
        }
    }
}

// Levels past the highest that a record can hold count as that one, and thaw with it.
void images_freeze(int level) {
    for (image *im = &table[1]; im <= &table[ever_used]; im++) {
        if (!im->frozen && im->seen & IMAGE_SHOWN_NOW) {
            im->frozen = ts_min(level, HIGHEST_LEVEL);
        }
    }
}

void images_thaw(int level) {
    for (image *im = &table[1]; im <= &table[ever_used]; im++) {
        if (im->frozen == level) {
            im->seen |= IMAGE_SHOWN_NOW;
            im->frozen = 0;
        }
    }
}

void images_age(void) {
    for (image *im = &table[1], *last = &table[ever_used]; im <= last; im++) {
        im->seen = (im->seen & SHOWN) >> 1;
    }
}

void images_reset(void) {
    memset(buckets, 0, sizeof buckets);
    first_free = ever_used = 0;
}
