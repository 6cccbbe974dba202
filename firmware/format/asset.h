// How assets lie in flash. The asset compiler writes these records and the engine reads them.
//
// A ROM's assets are one pack: an asset_pack, its asset_entry table, then the assets. Each asset
// begins with the record of its kind, and every offset in it counts bytes from that record, so it
// works at any address. Everything is little-endian and starts on a multiple of 4. The ROM's format
// version covers these layouts: this is version 2, and asset_v1.h has what is still read of 1.
#ifndef TESSERA_FORMAT_ASSET_H
#define TESSERA_FORMAT_ASSET_H

#include <stdbool.h>
#include <stdint.h>

// Names are looked up by their FNV-1a hash. The compiler refuses two that a lookup could confuse.
static inline uint32_t asset_hash(const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name; name++) {
        hash = (hash ^ (uint8_t)*name) * 16777619U;
    }
    return hash;
}

// `count` items, one after another. Text is UTF-8 and counts its bytes; a NUL follows them.
typedef struct {
    uint32_t offset, count;
} asset_list;

// ---- The pack

typedef enum { ASSET_MAP = 1, ASSET_TILESET, ASSET_SPRITE, ASSET_FONT, ASSET_SOUND } asset_kind;

typedef struct {
    uint32_t count; // of the entries that follow; assets.h knows an asset by its entry's number
} asset_pack;

enum { ASSET_NAME_SIZE = 40 };

typedef struct {
    uint32_t offset;            // from the asset_pack; in a flash it may lead to an earlier ROM
    uint32_t size;              // bytes
    uint32_t kind;              // asset_kind
    uint32_t hash;              // of the name
    char name[ASSET_NAME_SIZE]; // as in assets.h, such as "map_meadow"; ends in a NUL
} asset_entry;

// ---- Colours, tiles and cells

enum { ASSET_TILE_SIZE = 16, ASSET_TILE_BYTES = 128, ASSET_PALETTE_COLORS = 16 };

typedef struct {
    uint16_t color[ASSET_PALETTE_COLORS]; // 0xRGB, with the core's BLEND above it
} asset_palette;

// A tile is an image with a palette. Tiles that differ only in palette share an image.
typedef struct {
    uint16_t image, palette;
} asset_tile;

// A cell is one word. Its turns and its flip lie where the video core's CELL word has them.
#define ASSET_CELL_TILE 0x0000FFFFU // the number of an asset_tile, from 1; 0 shows nothing
#define ASSET_CELL_WAY 0x00070000U  // TURNS and FLIP_H
#define ASSET_CELL_OVER 0x00080000U
#define ASSET_CELL_SOLID 0x00100000U // a solid tile covers some of the cell
#define ASSET_CELL_TYPE_SHIFT 21     // the number of an asset_tile_type; 0 is the plain one
#define ASSET_CELL_TYPE_MASK 0xFFE00000U
#define ASSET_CELL_MEANING (ASSET_CELL_SOLID | ASSET_CELL_TYPE_MASK)

enum {
    ASSET_MAX_TILES = 65535,
    ASSET_MAX_TILE_ANIMATIONS = 32, // on the two layers together
    ASSET_MAX_STEPS = 255,          // in any animation
    ASSET_TILES_A_STEP = 80,        // animated tiles that can change in one update
};

// The images from `first_image` on change together, for ever.
typedef struct {
    uint16_t first_image, image_count;
    asset_list steps; // asset_tile_step; the images start out as the first
} asset_tile_animation;

typedef struct {
    uint32_t images; // offset of image_count images
    uint32_t updates;
} asset_tile_step;

// The engine loads each image and palette when a cell on the screen needs it.
typedef struct {
    asset_list tiles;      // asset_tile
    asset_list images;     // ASSET_TILE_BYTES each, as in VRAM
    asset_list palettes;   // asset_palette; index 0 is clear
    asset_list animations; // asset_tile_animation

    // Only layer 1 at 320x240 can be translucent, so here every pixel is opaque or clear. Art that
    // has more alpha than that has a twin: the whole asset again, with its alpha kept. This is the
    // offset of the twin's record, from which the twin's own offsets count; or 0.
    uint32_t twin;
} asset_art;

// ---- Maps. A picture is a map of one layer, and so is the title card, "picture_card".

typedef enum {
    ASSET_INT = 1, // also the id of an object that the property refers to
    ASSET_BOOL,
    ASSET_FIXED, // 16.16
    ASSET_COLOR, // 0xRGB
    ASSET_TEXT,  // also a file's name
} asset_value_type;

// A member of a class-valued property is named "outer.inner".
typedef struct {
    uint32_t hash; // of the name
    uint32_t type; // asset_value_type
    int32_t value; // for text, its hash
    asset_list text;
} asset_property;

// What is solid in a cell, pixel by pixel. Each column has its solid pixels in bits 0 to 15, from
// the top down, and in bits 16 to 31 those on the tops of one-way tiles.
typedef struct {
    uint32_t column[ASSET_TILE_SIZE];
} asset_mask;

enum { ASSET_MASK_EMPTY, ASSET_MASK_FULL }; // the numbers of a map's first two

// What a tile means to the game: there is one for each tile with a class or properties.
typedef struct {
    uint32_t class_hash;   // of "" if it has none
    uint32_t cell;         // this tile alone; a tile with a class has one even if it is not placed
    asset_list properties; // asset_property
    uint32_t mask;         // the number of its asset_mask
} asset_tile_type;

typedef enum {
    ASSET_RECTANGLE,
    ASSET_ELLIPSE,
    ASSET_POINT,
    ASSET_POLYGON,
    ASSET_POLYLINE,
    ASSET_TILE_OBJECT,
    ASSET_TEXT_OBJECT, // its words are the property "text"
} asset_shape;

enum { ASSET_OBJECT_FLIP_H = 1, ASSET_OBJECT_FLIP_V = 2, ASSET_OBJECT_HIDDEN = 4 };

typedef struct {
    int32_t x, y;
} asset_point;

typedef struct {
    uint32_t class_hash, name_hash, layer_hash;
    uint32_t id;
    int32_t x, y; // map pixels; the top left corner before rotation, for tile objects too
    int32_t width, height;
    int16_t degrees; // clockwise
    uint8_t shape;   // asset_shape
    uint8_t flags;   // ASSET_OBJECT_*
    asset_list class_name, name;
    asset_list properties; // asset_property, with those of its template and tile
    asset_list points;     // asset_point, from (x, y)
} asset_object;

// A word for each cell of a map, by rows. A map uses the same few words again and again, so what is
// stored for a cell is a small number: the place of its word in `words` or, if that list is empty,
// the word itself.
typedef struct {
    uint32_t offset; // of the numbers, which fill words from the low bits up; 0 if there is no grid
    uint32_t bits;   // in a number: 1, 2, 4, 8, 16 or 32
    asset_list words;
} asset_grid;

// The offset of the word that holds the number of cell `index`.
static inline uint32_t asset_grid_offset(const asset_grid *grid, uint32_t index) {
    return grid->offset + index * grid->bits / 32 * 4;
}

// That number, given that word.
static inline uint32_t asset_grid_number(const asset_grid *grid, uint32_t index, uint32_t word) {
    return word >> index * grid->bits % 32 & UINT32_MAX >> (32 - grid->bits);
}

// The word of cell `index`, for an asset that is in memory.
static inline uint32_t asset_grid_word(const void *asset, const asset_grid *grid, uint32_t index) {
    const uint32_t *all = asset;
    uint32_t number = asset_grid_number(grid, index, all[asset_grid_offset(grid, index) / 4]);
    return grid->words.count > 0 ? all[grid->words.offset / 4 + number] : number;
}

enum { ASSET_PARALLAX_ONE = 256 };

typedef struct {
    asset_grid cells;               // there is none if the layer is unused
    int16_t parallax_x, parallax_y; // it scrolls by camera * parallax / ASSET_PARALLAX_ONE
    asset_list properties;          // asset_property, of the editor's layers that went into it
} asset_layer;

// The place where a screen shows the most of a map's art.
typedef struct {
    uint16_t column, row;
    uint16_t images, palettes; // the most palettes may be somewhere else
} asset_fullest;

enum { ASSET_LAYERS = 2, ASSET_NO_BACKDROP = 0xFFFF };

typedef struct {
    asset_art art;
    uint32_t width, height;          // pixels
    uint16_t columns, rows;          // cells
    uint16_t backdrop;               // 0xRGB, or ASSET_NO_BACKDROP
    uint16_t solid_stride;           // words in a row of `solid`
    asset_layer layer[ASSET_LAYERS]; // back and front; a map that needs only one uses layer 0
    asset_list solid;      // words: bit (x & 31) of word y * solid_stride + (x >> 5) is set if the
                           // cell is solid on either layer; empty if none is
    asset_list types;      // asset_tile_type
    asset_list objects;    // asset_object, in the editor's order
    asset_list properties; // asset_property
    asset_fullest fullest[2]; // at 640x480 and at 320x240

    // These are empty, or 0, if every mask is empty or full.
    asset_list masks;      // asset_mask
    asset_list shaped;     // like `solid`, for the cells that have some other mask
    asset_grid cell_masks; // layer 0's mask, and in the high half layer 1's
} asset_map;

// ---- Tilesets: cells for a game to place itself

typedef struct {
    asset_art art;
    asset_list cells; // one for each 16x16 square, by rows
    uint32_t columns; // of the sheet
} asset_tileset;

// ---- Sprite sheets

// A frame is cut down to its opaque pixels, and equal frames share an image.
typedef struct {
    uint32_t word; // where its image starts among the sheet's image words
    int16_t x, y;  // its top left corner within the sheet's width x height box
    uint8_t last_column, last_row;
    uint8_t palette; // among the sheet's
    uint8_t clear;   // the transparent index
} asset_frame;

static inline uint32_t asset_frame_bytes(const asset_frame *frame) {
    return (frame->last_column / 8U + 1) * (frame->last_row + 1U) * 4;
}

typedef struct {
    uint16_t frame, updates;
} asset_step;

typedef struct {
    uint32_t hash;    // of the name
    uint32_t repeats; // 1, or 0 to stay on the last step
    asset_list steps; // asset_step
} asset_animation;

enum { ASSET_SIZE_ONE = 256, ASSET_MAX_SIZES = 66 };

// The frames that the artist drew come first, and then any turned and scaled copies: frame f at
// turn t and size s is frames[(s * turns + t) * drawn + f].
typedef struct {
    uint16_t width, height;     // the box that the artist drew each frame in
    int16_t origin_x, origin_y; // the point of that box that a sprite's position names
    uint16_t drawn, turns;      // turn t is t / turns of a whole turn, clockwise
    asset_list sizes;      // uint16_t: first ASSET_SIZE_ONE, then the others from the smallest up
    asset_list images;     // words, as in VRAM
    asset_list palettes;   // asset_palette
    asset_list frames;     // asset_frame
    asset_list animations; // asset_animation, numbered as in assets.h; at least one
} asset_sprite;

// ---- Fonts

// A glyph is stored as a sprite image. Index 0 is clear. Unless
// the artist's order is kept, the colours run from the brightest, at index 1, to the darkest.
typedef struct {
    uint32_t character; // in Unicode
    uint16_t image;     // ASSET_NO_GLYPH if there is nothing to draw
    uint8_t width;      // columns in use, from the left
    uint8_t advance;    // pixels to the next glyph
} asset_glyph;

enum { ASSET_NO_GLYPH = 0xFFFF };

typedef struct {
    uint8_t width, height; // of every image
    uint8_t space, unused; // the advance of a character that it lacks
    uint32_t image_words;  // height rows of ceil(width / 8) words
    asset_list glyphs;     // asset_glyph, by rising character
    asset_list images;     // image_words words each
    asset_palette palette;
} asset_font;

static inline bool asset_font_fits_cells(const asset_font *font) {
    return font->width <= ASSET_TILE_SIZE && font->height <= ASSET_TILE_SIZE;
}

// Makes a glyph's image into a tile. Cells are evenly spaced, so a narrow glyph goes in the middle
// of the font's width.
static inline void asset_glyph_tile(const asset_font *font, asset_glyph glyph,
                                    const uint32_t *image, uint32_t *tile) {
    int stride = (font->width + 7) / 8;
    int shift = (font->width - glyph.width) / 2 * 4;
    for (int y = 0; y < ASSET_TILE_SIZE; y += 2) {
        uint64_t rows[2] = {0, 0};
        for (int i = 0; i < 2 && y + i < font->height; i++, image += stride) {
            rows[i] = (image[0] | (uint64_t)(stride > 1 ? image[1] : 0) << 32) << shift;
        }
        // A word has two blocks of 2x2 pixels, which change places on every other row of blocks.
        for (int word = 0; word < 4; word++, rows[0] >>= 16, rows[1] >>= 16) {
            uint32_t left = (rows[0] & 0xFF) | (rows[1] & 0xFF) << 8;
            uint32_t right = (rows[0] >> 8 & 0xFF) | (rows[1] & 0xFF00);
            *tile++ = y & 2 ? right | left << 16 : left | right << 16;
        }
    }
}

// ---- Sounds are in sound.h.

#endif
