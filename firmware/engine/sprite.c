// Sprites. Each update fills the core's table from the top down, so later ones win an overlap, and
// a frame of a sheet goes to VRAM the first time that it is drawn.
#include "engine/engine.h"

enum { IMAGE_SLOTS = 256, MAX_IMAGES = 240, SPRITE_CLOCKS = 32 };

#define KEY_ACROSS VID_SPRITE_ACROSS_X_MASK
#define KEY_DOWN VID_SPRITE_DOWN_Y_MASK

int eng_sprite_count;

static uint32_t table[ENG_SPRITES][2];
static int committed = ENG_SPRITES; // the core's table starts undefined

static bool watching, dropped;

static eng_image images[IMAGE_SLOTS];
static int image_count;

eng_image *eng_image_find(uint32_t id, uint32_t number) {
    for (uint32_t slot = id * 41 + number;; slot++) {
        eng_image *image = &images[slot % IMAGE_SLOTS];
        uint32_t key = image->across & KEY_ACROSS;
        if (key == 0 || (key == id + 1 && (image->down & KEY_DOWN) == number)) {
            return image;
        }
    }
}

void eng_image_claim(eng_image *image, uint32_t id, uint32_t number) {
    if (image_count++ == MAX_IMAGES || number > KEY_DOWN || id >= KEY_ACROSS) {
        ENG_STOP("%s is past a scene's %d frames and glyphs: use fewer, or split the scene",
                 eng_asset_name(id), MAX_IMAGES);
    }
    *image = (eng_image){id + 1, number, 0, 0};
}

HAL_ON_PAGE(SCENE) void eng_images_reset(void) {
    memset(images, 0, sizeof images);
    image_count = 0;
}

// Reads a sheet's record, and gives it its palettes if it has none yet.
HAL_ON_PAGE(PLAY) static const eng_asset *sheet_open(const ts_sheet *sheet, asset_sprite *head) {
    eng_asset *asset = eng_asset_use(sheet->id);
    hal_flash_read(asset->address, head, sizeof *head);
    if (!asset->palette) {
        asset->palette = eng_palettes_take(true, head->palettes.count, sheet->id);
        eng_palettes_load(asset->palette, asset->address + head->palettes.offset,
                          head->palettes.count);
        asset->mirror_x = (int16_t)(head->width - 2 * head->origin_x);
        asset->mirror_y = (int16_t)(head->height - 2 * head->origin_y);
    }
    return asset;
}

HAL_PAGED(PLAY, int, ts_sheet_palette, (const ts_sheet *sheet)) {
    asset_sprite head;
    return sheet_open(sheet, &head)->palette;
}

HAL_PAGED(PLAY, void, eng_frame_load, (const ts_sheet *sheet, int number, eng_image *image)) {
    asset_sprite head;
    const eng_asset *asset = sheet_open(sheet, &head);
    if ((uint32_t)number >= head.frames.count) {
        ENG_STOP("%s has no frame %d: it has %d", eng_asset_name(sheet->id), number,
                 (int)head.frames.count);
    }
    asset_frame frame;
    hal_flash_read(asset->address + head.frames.offset + number * sizeof frame, &frame,
                   sizeof frame);
    uint32_t bytes = (frame.last_column / 8 + 1) * (frame.last_row + 1) * 4;
    uint32_t offset = eng_vram_take(bytes, 4, sheet->id);
    hal_flash_to_video(asset->address + head.images.offset + 4 * frame.word, offset, bytes);

    eng_image_claim(image, sheet->id, number);
    image->across |= VID_SPRITE_ACROSS_LAST_COLUMN(frame.last_column) |
                     VID_SPRITE_ACROSS_PALETTE(asset->palette + frame.palette) |
                     VID_SPRITE_ACROSS_CLEAR(frame.clear) | VID_SPRITE_ACROSS_DEPTH(3);
    image->down |= VID_SPRITE_DOWN_LAST_ROW(frame.last_row) | VID_SPRITE_DOWN_WORD(offset / 4);
    image->x = (int16_t)(frame.x - head.origin_x);
    image->y = (int16_t)(frame.y - head.origin_y);
}

static inline const eng_image *frame_image(const ts_sheet *sheet, int number) {
    eng_image *image = eng_image_find(sheet->id, number);
    if (image->across == 0) {
        eng_frame_load(sheet, number, image);
    }
    return image;
}

HAL_PAGED(PLAY, void, ts_sheet_load, (const ts_sheet *sheet)) {
    asset_sprite head;
    eng_load_enter();
    sheet_open(sheet, &head);
    for (uint32_t number = 0; number < head.frames.count; number++) {
        frame_image(sheet, (int)number);
    }
    ts_load_end();
}

void ts_sprite_raw(uint32_t across, uint32_t down) {
    if (eng_sprite_count == ENG_SPRITES) {
        ENG_STOP("an update drew more than %d sprites: draw fewer", ENG_SPRITES);
    }
    uint32_t *entry = table[ENG_SPRITES - ++eng_sprite_count];
    entry[0] = across;
    entry[1] = down;
}

static uint32_t styled(uint32_t across, unsigned style) {
    if (style & TS_PALETTE(0)) {
        across =
            (across & ~VID_SPRITE_ACROSS_PALETTE_MASK) | VID_SPRITE_ACROSS_PALETTE(style >> 11);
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
    int left = x + eng_shift.x;
    int top = y + eng_shift.y;
    // A shake may move the picture a cell more before this is shown.
    if (left >= ts_screen_width() + TS_CELL_SIZE || top >= ts_screen_height() + TS_CELL_SIZE ||
        (left < -TS_CELL_SIZE &&
         left + (int)VID_SPRITE_ACROSS_LAST_COLUMN_OF(across) < -TS_CELL_SIZE) ||
        (top < -TS_CELL_SIZE && top + (int)VID_SPRITE_DOWN_LAST_ROW_OF(down) < -TS_CELL_SIZE) ||
        style & TS_HIDDEN) {
        return;
    }
    if (style & ~TS_ON_SCREEN) {
        across = styled(across, style);
    }
    ts_sprite_raw((across & ~KEY_ACROSS) | VID_SPRITE_ACROSS_X(x),
                  (down & ~KEY_DOWN) | VID_SPRITE_DOWN_Y(y));
}

void ts_sprite_draw(const ts_sheet *sheet, int frame, int x, int y, unsigned style) {
    const eng_image *image = frame_image(sheet, frame);
    int dx = image->x;
    int dy = image->y;
    if (style & (TS_FLIP_H | TS_FLIP_V)) {
        const eng_asset *asset = eng_asset_use(sheet->id);
        if (style & TS_FLIP_H) {
            dx = asset->mirror_x - dx - 1 - (int)VID_SPRITE_ACROSS_LAST_COLUMN_OF(image->across);
        }
        if (style & TS_FLIP_V) {
            dy = asset->mirror_y - dy - 1 - (int)VID_SPRITE_DOWN_LAST_ROW_OF(image->down);
        }
    }
    if (!(style & TS_ON_SCREEN)) {
        x -= eng_camera.x;
        y -= eng_camera.y;
    }
    eng_sprite_put(image->across, image->down, x + dx, y + dy, style);
}

void ts_metasprite_draw(const ts_part *parts, int count, int x, int y, unsigned style) {
    for (const ts_part *part = parts; part != parts + count; part++) {
        frame_image(part->sheet, part->frame);
        const eng_asset *asset = eng_asset_use(part->sheet->id);
        unsigned own = part->style;
        if (style & TS_PALETTE(0)) {
            own &= ~TS_PALETTE(15);
        }
        ts_sprite_draw(part->sheet, part->frame,
                       x + (style & TS_FLIP_H ? -part->x - asset->mirror_x : part->x),
                       y + (style & TS_FLIP_V ? -part->y - asset->mirror_y : part->y),
                       (own | style) & ~(own & style & (TS_FLIP_H | TS_FLIP_V)));
    }
}

// A sprite's `animation_` counts from 1, so that a zeroed one stands still.
static void step_to(ts_sprite *sprite, uint32_t number) {
    uint32_t address = eng_asset_use(sprite->sheet->id)->address;
    asset_list animations;
    hal_flash_read(address + offsetof(asset_sprite, animations), &animations, sizeof animations);
    if (sprite->animation_ > animations.count) {
        ENG_STOP("%s has no animation %d: it has %d", eng_asset_name(sprite->sheet->id),
                 sprite->animation_ - 1, (int)animations.count);
    }
    asset_animation animation;
    hal_flash_read(address + animations.offset + (sprite->animation_ - 1) * sizeof animation,
                   &animation, sizeof animation);
    if (number >= animation.steps.count) {
        sprite->finished = !animation.repeats;
        if (sprite->finished || animation.steps.count == 1) {
            return;
        }
        number = 0;
    }
    _Alignas(4) asset_step step;
    hal_flash_read(address + animation.steps.offset + number * sizeof step, &step, sizeof step);
    sprite->step_ = number;
    sprite->frame = step.frame;
    sprite->wait_ = step.updates;
}

void ts_sprite_play(ts_sprite *sprite, int animation) {
    if (sprite->animation_ != animation + 1 || sprite->finished) {
        sprite->animation_ = animation + 1;
        sprite->finished = false;
        step_to(sprite, 0);
    }
}

void ts_sprite_show(ts_sprite *sprite, int x, int y) {
    ts_sprite_draw(sprite->sheet, sprite->frame, x, y, sprite->style);
    if (sprite->wait_ != 0 && --sprite->wait_ == 0) {
        step_to(sprite, sprite->step_ + 1U);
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
