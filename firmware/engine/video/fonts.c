#include "engine/video/fonts.h"

#include "engine/core/pack.h"
#include "hal/hal.h"

enum { LAST_LATIN_1 = 0xFF, NOT_A_CHARACTER = 0xFFFD };

static font_record latest[2]; // large and small
static uint32_t scene_font = PACK_NONE;

ts_ink ink_checked(ts_ink ink) {
    if (ink < TS_WHITE || ink > TS_BLACK) {
        ts_stop("there is no ink %d: use TS_WHITE to TS_BLACK", (int)ink);
    }
    return ink;
}

void ts_font_use(const ts_font *font) {
    scene_font = font ? font->id : PACK_NONE;
}

const font_record *font_numbered(uint32_t id) {
    if (id == PACK_NONE) {
        ts_stop("this ROM lacks the kit's fonts: reinstall the kit, and build again");
    }
    font_record *f = &latest[id == pack_default(PACK_FONT_SMALL)];
    if (f->id != id || f->address == 0) {
        f->id = id;
        f->address = pack_address(id);
        hal_flash_read(f->address, &f->head, sizeof f->head);
    }
    return f;
}

const font_record *font_of_kit(unsigned style) {
    return font_numbered(pack_default(style & TS_SMALL ? PACK_FONT_SMALL : PACK_FONT_LARGE));
}

const font_record *font_for(unsigned style) {
    return scene_font == PACK_NONE || style & TS_SMALL ? font_of_kit(style)
                                                       : font_numbered(scene_font);
}

uint32_t font_palette(const font_record *f) {
    return f->address + offsetof(asset_font, palette);
}

uint32_t next_character(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    uint32_t character = *bytes++;
    if (character >= 0x80) {
        int following = character >= 0xF0 ? 3 : character >= 0xE0 ? 2 : character >= 0xC0;
        bool leads = following > 0;
        character &= 0x3F >> following;
        for (; (*bytes & 0xC0) == 0x80; bytes++, following--) {
            character = character << 6 | (*bytes & 0x3F);
        }
        character = leads && following == 0 ? character : NOT_A_CHARACTER;
    }
    *text = (const char *)bytes;
    return character;
}

// Returns the address of its record, or 0. The first guess of this binary search is right for a
// font that has every character up to this one.
static uint32_t find(const font_record *f, uint32_t character, asset_glyph *glyph) {
    uint32_t low = 0;
    uint32_t high = f->head.glyphs.count;
    uint32_t guess = character - ' ' < high ? character - ' ' : high / 2;
    for (; low < high; guess = (low + high) / 2) {
        uint32_t record = f->address + f->head.glyphs.offset + guess * sizeof *glyph;
        hal_flash_read(record, glyph, sizeof *glyph);
        if (glyph->character == character) {
            return record;
        }
        if (glyph->character < character) {
            low = guess + 1;
        } else {
            high = guess;
        }
    }
    return 0;
}

static uint32_t find_nearest(const font_record *f, uint32_t character, asset_glyph *glyph) {
    uint32_t record = find(f, character, glyph);
    return record == 0 && character > LAST_LATIN_1 ? find(f, '?', glyph) : record;
}

asset_glyph font_glyph(const font_record *f, uint32_t character) {
    asset_glyph glyph;
    return find_nearest(f, character, &glyph) != 0
               ? glyph
               : (asset_glyph){character, ASSET_NO_GLYPH, 0, f->head.space};
}

uint32_t font_glyph_record(const font_record *f, uint32_t character) {
    asset_glyph glyph;
    uint32_t record = find_nearest(f, character, &glyph);
    return record != 0 && glyph.image != ASSET_NO_GLYPH ? record : 0;
}

// It leaves `latest` alone, as a caller of its own may be using that.
static font_record font_holding(uint32_t record) {
    for (int i = 0; i < TS_COUNT(latest); i++) {
        uint32_t glyphs = latest[i].address + latest[i].head.glyphs.offset;
        if (record - glyphs < latest[i].head.glyphs.count * sizeof(asset_glyph)) {
            return latest[i];
        }
    }
    font_record other = {.address = pack_address(pack_id_at(record))};
    hal_flash_read(other.address, &other.head, sizeof other.head);
    return other;
}

void font_make_tile(uint32_t record, uint32_t offset) {
    const font_record f = font_holding(record);
    asset_glyph glyph;
    uint32_t image[ASSET_TILE_BYTES / 4];
    uint32_t tile[ASSET_TILE_BYTES / 4];
    hal_flash_read(record, &glyph, sizeof glyph);
    hal_flash_read(f.address + f.head.images.offset + 4 * glyph.image * f.head.image_words, image,
                   4 * f.head.image_words);
    asset_glyph_tile(&f.head, glyph, image, tile);
    hal_video_copy(offset, tile, TS_COUNT(tile));
}

void fonts_reset(void) {
    scene_font = PACK_NONE;
}
