// Sprites that are more than one plain frame: animated, turned and scaled, or made of parts.
// Animations are read from flash a step at a time.
#include "engine/core/inline.h"
#include "engine/core/pack.h"
#include "engine/video/sheets.h"
#include "engine/video/sprites.h"
#include "hal/hal.h"

enum { REPEATS = 1 }; // a bit of `steps_`

_Static_assert(ASSET_MAX_STEPS <= UINT8_MAX, "a ts_sprite counts steps in a byte");

// The core flips a copy that is already turned, and a mirror reverses a turn.
__attribute__((hot)) void ts_sprite_draw_turned(const ts_sheet *sheet, int frame, int x, int y,
                                                int angle, ts_fixed size, unsigned style) {
    bool mirrored = !(style & TS_FLIP_H) != !(style & TS_FLIP_V);
    uint32_t copy = sheet_copy_of(sheet->id, frame, mirrored ? -(angle & 255) : angle, size);
    sprites_add_frame(frame_key(sheet->id, copy), x, y, style);
}

void ts_metasprite_draw(const ts_part *parts, int count, int x, int y, unsigned style) {
    for (int i = 0; i < count; i++) {
        const ts_part *part = &parts[i];
        int dx = part->x;
        int dy = part->y;
        if (style & (TS_FLIP_H | TS_FLIP_V)) {
            ts_point mirror = sheet_mirror(part->sheet->id);
            dx = style & TS_FLIP_H ? -dx - mirror.x : dx;
            dy = style & TS_FLIP_V ? -dy - mirror.y : dy;
        }
        unsigned own = style & STYLE_HAS_PALETTE ? part->style & ~STYLE_PALETTE : part->style;
        own = style & TS_CLEAR(0) ? own & ~TS_CLEAR(15) : own;
        ts_sprite_draw(part->sheet, part->frame, x + dx, y + dy,
                       (own | style) & ~(own & style & (TS_FLIP_H | TS_FLIP_V)));
    }
}

RARE void step(ts_sprite *sprite) {
    if (sprite->step_ == sprite->step_count_) {
        sprite->finished = !(sprite->steps_ & REPEATS);
        if (sprite->finished || sprite->step_count_ == 1) {
            return;
        }
        sprite->step_ = 0;
    }
    // Sprites that started together want the same step in the same update.
    static struct {
        uint32_t address;
        asset_step step;
    } latest;
    uint32_t address = (sprite->steps_ & ~REPEATS) + sprite->step_++ * sizeof(asset_step);
    if (latest.address != address) {
        latest.address = address;
        hal_flash_read(address, &latest.step, sizeof latest.step);
    }
    sprite->frame = latest.step.frame;
    sprite->wait_ = latest.step.updates;
}

RARE void start(ts_sprite *sprite, int number) {
    const sheet_record *sheet = sheet_read(sprite->sheet->id);
    asset_list list = sheet->head.animations;
    if ((uint32_t)number >= list.count) {
        ts_stop("%s has no animation %d: it has %d", pack_name(sheet->id), number, (int)list.count);
    }
    asset_animation animation;
    hal_flash_read(sheet->address + list.offset + number * sizeof animation, &animation,
                   sizeof animation);
    sprite->animation_ = (uint16_t)(number + 1); // so that a zeroed sprite has none
    sprite->sheet_ = (uint16_t)sheet->id;
    sprite->steps_ = sheet->address + animation.steps.offset + (animation.repeats ? REPEATS : 0);
    sprite->step_count_ = (uint8_t)animation.steps.count;
    sprite->step_ = 0;
    sprite->finished = false;
    step(sprite);
}

ALWAYS_INLINE void check_sheet(const ts_sprite *sprite) {
    if (!sprite->sheet) {
        ts_stop("a ts_sprite has no sheet: start it with {.sheet = &sprite_NAME}");
    }
}

void ts_sprite_play(ts_sprite *sprite, int animation) {
    check_sheet(sprite);
    if (animation < 0 || sprite->animation_ - 1 != animation || sprite->finished ||
        sprite->sheet_ != sprite->sheet->id) {
        start(sprite, animation);
    }
}

void ts_sprite_show(ts_sprite *sprite, int x, int y) {
    check_sheet(sprite);
    if (sprite->angle != 0 || sprite->size != 0) {
        ts_sprite_draw_turned(sprite->sheet, sprite->frame, x, y, sprite->angle,
                              sprite->size != 0 ? sprite->size : TS_ONE, sprite->style);
    } else {
        ts_sprite_draw(sprite->sheet, sprite->frame, x, y, sprite->style);
    }
    if (sprite->wait_ != 0 && --sprite->wait_ == 0) {
        step(sprite);
    }
}
