// Sprites. Each update fills the core's table from the top down, so later ones win an overlap.
// Games spend more time here than anywhere else in the engine, so the common case is one straight
// run with no call that returns.
#include "engine/engine.h"

// A shake may move the picture by MARGIN more before a sprite is shown.
enum { SPRITE_CLOCKS = 32, MARGIN = TS_CELL_SIZE };

int eng_sprite_count;

static uint32_t table[ENG_SPRITES][2];
static int committed = ENG_SPRITES; // the core's table starts undefined
static bool watching, dropped;

void ts_sprite_raw(uint32_t across, uint32_t down) {
    if (eng_sprite_count == ENG_SPRITES) {
        ENG_STOP("an update drew more than %d sprites: draw fewer", ENG_SPRITES);
    }
    uint32_t *entry = table[ENG_SPRITES - ++eng_sprite_count];
    entry[0] = across;
    entry[1] = down;
}

ENG_INLINE uint32_t styled(uint32_t across, unsigned style) {
    if (style & TS_PALETTE(0)) {
        across =
            (across & ~VID_SPRITE_ACROSS_PALETTE_MASK) | VID_SPRITE_ACROSS_PALETTE(style >> 11);
    }
    if (!(style & ~(TS_ON_SCREEN | TS_PALETTE(15)))) {
        return across;
    }
    if (style & TS_CLEAR(0)) {
        across = (across & ~VID_SPRITE_ACROSS_CLEAR_MASK) | (style & VID_SPRITE_ACROSS_CLEAR_MASK);
    }
    if (style & (TS_BEHIND | TS_BETWEEN)) {
        across -= style & TS_BEHIND ? VID_SPRITE_ACROSS_DEPTH(2) : VID_SPRITE_ACROSS_DEPTH(1);
    }
    return across | (style & (TS_FLIP_H | TS_FLIP_V)) * (VID_SPRITE_ACROSS_FLIP_H(1) / TS_FLIP_H);
}

void eng_sprite_put(uint32_t across, uint32_t down, int x, int y, unsigned style) {
    if (!(style & TS_ON_SCREEN)) {
        x -= eng_camera.x;
        y -= eng_camera.y;
    }
    int left = x + eng_shift.x;
    int top = y + eng_shift.y;
    if ((unsigned)left >= (unsigned)eng_screen.x || (unsigned)top >= (unsigned)eng_screen.y) {
        if (left >= eng_screen.x + MARGIN || top >= eng_screen.y + MARGIN ||
            left + (int)VID_SPRITE_ACROSS_LAST_COLUMN_OF(across) < -MARGIN ||
            top + (int)VID_SPRITE_DOWN_LAST_ROW_OF(down) < -MARGIN) {
            return;
        }
    }
    if (style != 0) {
        if (style & TS_HIDDEN) {
            return;
        }
        across = styled(across, style);
    }
    ts_sprite_raw((across & ~ENG_KEY_ACROSS) | VID_SPRITE_ACROSS_X(x),
                  (down & ~ENG_KEY_DOWN) | VID_SPRITE_DOWN_Y(y));
}

static __attribute__((noinline)) void draw_new_or_flipped(const ts_sheet *sheet, int frame, int x,
                                                          int y, unsigned style,
                                                          const eng_image *image) {
    if (image->across == 0) {
        eng_frame_load(sheet, frame);
    }
    const eng_asset *asset = eng_asset_use(sheet->id);
    int last_column = (int)VID_SPRITE_ACROSS_LAST_COLUMN_OF(image->across);
    int last_row = (int)VID_SPRITE_DOWN_LAST_ROW_OF(image->down);
    x += style & TS_FLIP_H ? asset->mirror_x - 1 - image->x - last_column : image->x;
    y += style & TS_FLIP_V ? asset->mirror_y - 1 - image->y - last_row : image->y;
    eng_sprite_put(image->across, image->down, x, y, style);
}

void ts_sprite_draw(const ts_sheet *sheet, int frame, int x, int y, unsigned style) {
    const eng_image *image = eng_image_find(sheet->id, frame);
    if (image->across == 0 || style & (TS_FLIP_H | TS_FLIP_V)) {
        draw_new_or_flipped(sheet, frame, x, y, style, image);
    } else {
        eng_sprite_put(image->across, image->down, x + image->x, y + image->y, style);
    }
}

static __attribute__((noinline)) void show_and_step(ts_sprite *sprite, int x, int y) {
    ts_sprite_draw(sprite->sheet, sprite->frame, x, y, sprite->style);
    eng_sprite_step(sprite);
}

void ts_sprite_show(ts_sprite *sprite, int x, int y) {
    if (sprite->wait_ != 0 && --sprite->wait_ == 0) {
        show_and_step(sprite, x, y);
    } else {
        ts_sprite_draw(sprite->sheet, sprite->frame, x, y, sprite->style);
    }
}

// Reading the core is slow to simulate, so it is read only for a game that asks.
bool ts_sprites_dropped(void) {
    watching = true;
    return dropped;
}

int eng_sprites_commit(void) {
    dropped = watching && hal_video_read(VID_STATUS) & VID_STATUS_OVERFLOW_MASK;
    int first = ENG_SPRITES - eng_sprite_count;
    hal_video_copy(VID_SPRITE_ACROSS(first), &table[0][0] + 2 * first, 2 * eng_sprite_count);
    int stale = ts_max(committed - eng_sprite_count, 0);
    hal_video_fill(VID_SPRITE_ACROSS(first - stale), 0, 2 * stale);
    committed = eng_sprite_count;
    return (committed + stale) * SPRITE_CLOCKS;
}
