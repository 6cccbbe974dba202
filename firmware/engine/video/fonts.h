// Fonts in flash, and the glyphs that they have for text in UTF-8.
#ifndef TESSERA_ENGINE_FONTS_H
#define TESSERA_ENGINE_FONTS_H

#include "format/asset.h"
#include "tessera.h"

enum { STYLE_INK = 7 }; // the bits of a style that hold its ink

ts_ink ink_checked(ts_ink ink); // stops the game unless it is one

typedef struct {
    uint32_t id, address;
    asset_font head;
} font_record;

// Each lasts until the next call of any.
const font_record *font_numbered(uint32_t id);
const font_record *font_for(unsigned style); // the scene's, or with TS_SMALL the kit's small one
const font_record *font_of_kit(unsigned style);

uint32_t font_palette(const font_record *f); // its flash address

uint32_t next_character(const char **text); // takes one

// A character that the font lacks shows as a space if it is in Latin-1, and otherwise as '?'.
asset_glyph font_glyph(const font_record *f, uint32_t character);

// The flash address of that glyph's record, or 0 if it shows nothing.
uint32_t font_glyph_record(const font_record *f, uint32_t character);
void font_make_tile(uint32_t record, uint32_t offset); // in VRAM

static inline int glyph_advance(asset_glyph glyph) { // so that glyphs never overlap
    return ts_max(glyph.advance, glyph.width);
}

void fonts_reset(void);

#endif
