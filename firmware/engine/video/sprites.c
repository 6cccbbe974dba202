#include "engine/video/sprites.h"

#include <string.h>

#include "engine/core/inline.h"
#include "engine/core/log.h"
#include "engine/core/pack.h"
#include "engine/core/scene.h"
#include "engine/video/blends.h"
#include "engine/video/effects.h"
#include "engine/video/layers.h"
#include "engine/video/palettes.h"
#include "engine/video/rings.h"
#include "engine/video/room.h"
#include "engine/video/sheets.h"
#include "hal/hal.h"

enum { SPRITES = 256, MENU_SPRITES = 16, FROZEN_LEVELS = 4 };

// An entry is either the core's two words for a sprite, which have a DEPTH, or a *note*, which has
// none. A note holds a style and an image's number in `across`, and in `down` the low 16 bits of x
// and of y. An entry of 0 stands for nothing.
typedef struct {
    uint32_t across, down;
} entry;

enum { STYLE_SHIFT = 2, IMAGE_MASK = 0x1FF, NOTED_STYLES = 0x7FFFF80, FAR = 1 << 14 };

// Two more bits of a note's `across` number the rows that it is clipped to; 0 is the whole screen.
#define CLIP_BIT_0 (TS_HIDDEN << STYLE_SHIFT) // no note is hidden
#define CLIP_BIT_1 0x80000000U

enum { CLIPS = 3 };

typedef struct {
    int top, bottom;
} clip;

static clip clips[CLIPS];
static int clip_count;
static uint32_t clip_bits; // for new notes

// The list is in the order of drawing. The entries before `settled` are final.
static entry list[SPRITES];
static int count, settled;
static int raised_start, raised_end; // the entries that will go to the end; -1 until it is known
static bool any_unready;      // some note's image may lack pixels or a palette, or be in bands
static ts_point first_camera; // as this update began

// What each level of freezing keeps at the start of the list. Level 0 keeps nothing.
static struct { uint16_t count, palettes; } frozen_at[FROZEN_LEVELS + 1];
static int level;
static int hidden_level; // what this level keeps does not show

// While the list is short it keeps notes that are off the screen, as the camera may yet move. Each
// time that it fills, the margin for them narrows.
static const uint8_t margins[] = {4 * TS_CELL_SIZE, TS_CELL_SIZE, 0};
static int narrowed;

// The frames drawn lately, to spare most searches. A record may have gone to another key since.
enum { RECENT = 32 };
static image *recent[RECENT];
static image *images; // the whole table

static int committed = SPRITES; // the core's table starts undefined
static bool watching, overflowed;

ALWAYS_INLINE bool is_note(const entry *e) {
    return !(e->across & VID_SPRITE_ACROSS_DEPTH_MASK);
}

ALWAYS_INLINE unsigned style_of(const entry *note) {
    return note->across >> STYLE_SHIFT & NOTED_STYLES;
}

// ---- What is on the screen

typedef struct {
    ts_point camera;
    int left, top, right, bottom; // what shows, in the core's coordinates for sprites
} view;

// The picture may yet be shifted again while these sprites are on show, by a shake that goes on
// behind a menu, or by the game's own writes.
static view view_with(int margin) {
    ts_point shift = effects_shift();
    ts_point screen = scene_screen();
    bool roams = layers_view(0)->roams_x || layers_view(0)->roams_y;
    margin = effects_shaking() || roams ? ts_max(margin, TS_CELL_SIZE) : margin;
    return (view){{ts_camera_x(), ts_camera_y()},
                  -shift.x - margin,
                  -shift.y - margin,
                  screen.x - shift.x + margin,
                  screen.y - shift.y + margin};
}

ALWAYS_INLINE bool overlaps(const view *v, const image *im, ts_point at) {
    return at.x < v->right && at.x + im->last_column >= v->left && at.y < v->bottom &&
           at.y + im->last_row >= v->top;
}

ALWAYS_INLINE ts_point place_of(const view *v, const entry *note) {
    bool fixed = note->across & TS_ON_SCREEN << STYLE_SHIFT;
    return (ts_point){(int16_t)(note->down - (fixed ? 0 : v->camera.x)),
                      (int16_t)((note->down >> 16) - (fixed ? 0 : v->camera.y))};
}

static bool shows(const view *v, const entry *e) {
    return !is_note(e) ||
           (e->across != 0 && overlaps(v, &images[e->across & IMAGE_MASK], place_of(v, e)));
}

// Only the images of the notes in the list then count as drawn, and need their records.
static void recount_drawn(void) {
    for (int number = images_last(); number > 0; number--) {
        images[number].seen &= ~IMAGE_DRAWN;
    }
    for (const entry *e = &list[settled]; e != &list[count]; e++) {
        images[is_note(e) ? e->across & IMAGE_MASK : 0].seen |= IMAGE_DRAWN;
    }
}

static void cull(int margin) {
    view v = view_with(margin);
    int kept = settled;
    for (int i = settled; i < count; i++) {
        bool stays = shows(&v, &list[i]);
        list[kept] = list[i];
        raised_start -= !stays && kept < raised_start;
        raised_end -= !stays && kept < raised_end;
        kept += stays;
    }
    count = kept;
}

// ---- Adding to the list

RARE void add_to_long_list(entry e) {
    for (;; cull(margins[narrowed++])) {
        view v = view_with(margins[ts_max(narrowed - 1, 0)]);
        if (narrowed > 0 && !shows(&v, &e)) {
            return;
        }
        if (count < SPRITES) {
            list[count++] = e;
            return;
        }
        if (narrowed == TS_COUNT(margins)) {
            log_drop("sprites after the first %d on the screen: draw fewer", SPRITES);
            return;
        }
    }
}

ALWAYS_INLINE void add(entry e) {
    if (count == SPRITES || narrowed > 0) {
        add_to_long_list(e);
    } else {
        list[count++] = e;
    }
}

void ts_sprite_raw(uint32_t across, uint32_t down) {
    if (across & VID_SPRITE_ACROSS_DEPTH_MASK) {
        palettes_mark_sprites(1U << VID_SPRITE_ACROSS_PALETTE_OF(across));
        add((entry){across, down});
    }
}

static image *with_record(image *(*open)(uint32_t key), uint32_t key) {
    image *im = open(key);
    if (!im) {
        recount_drawn();
        im = open(key);
    }
    if (!im) {
        log_drop("sprites after the first %d different ones: draw fewer", SPRITES);
    }
    return im;
}

image *sprites_new_image(uint32_t key) {
    return with_record(images_add, key);
}

ALWAYS_INLINE bool is_far(int x, int y, ts_point from) {
    return (((unsigned)x - from.x + FAR) | ((unsigned)y - from.y + FAR)) >= 2 * FAR;
}

// A note's 16 bits would take a place this far off for a near one.
RARE bool is_out_of_reach(int x, int y, unsigned style) {
    return is_far(
        x, y, style & TS_ON_SCREEN ? (ts_point){0, 0} : (ts_point){ts_camera_x(), ts_camera_y()});
}

ALWAYS_INLINE entry note_for(image *im, ts_point corner, unsigned style) {
    im->seen |= IMAGE_DRAWN;
    if (im->grain == 0 || im->band != 0 || !im->has_palette) {
        any_unready = true;
    }
    return (entry){(style & NOTED_STYLES) << STYLE_SHIFT | clip_bits | (uint32_t)(im - images),
                   (uint16_t)corner.x | (uint32_t)corner.y << 16};
}

ALWAYS_INLINE image **recent_place(uint32_t key) {
    return &recent[(key + (key >> 16) * 5) % RECENT];
}

void sprites_add_frame(uint32_t key, int x, int y, unsigned style) {
    if (style & TS_HIDDEN || (is_far(x, y, first_camera) && is_out_of_reach(x, y, style))) {
        return;
    }
    image *im = images_find(key);
    if (!im && !(im = with_record(sheet_open_frame, key))) {
        return;
    }
    *recent_place(key) = im;
    ts_point corner = {im->x, im->y};
    if (style & (TS_FLIP_H | TS_FLIP_V)) {
        ts_point mirror = sheet_mirror(frame_key_sheet(key));
        corner.x = style & TS_FLIP_H ? mirror.x - 1 - im->x - im->last_column : im->x;
        corner.y = style & TS_FLIP_V ? mirror.y - 1 - im->y - im->last_row : im->y;
    }
    add(note_for(im, (ts_point){x + corner.x, y + corner.y}, style));
}

RARE void refuse_frame(const ts_sheet *sheet, int frame) {
    sheet_check_frame(sheet->id, frame);
}

// Games spend more time here than anywhere else in the engine, so the common case is one straight
// run with no call that returns.
void ts_sprite_draw(const ts_sheet *sheet, int frame, int x, int y, unsigned style) {
    if ((unsigned)frame >= FRAME_IS_COPY) {
        refuse_frame(sheet, frame);
        return;
    }
    uint32_t key = frame_key(sheet->id, frame);
    image *im = *recent_place(key);
    if (!im || im->key != key || style & (TS_HIDDEN | TS_FLIP_H | TS_FLIP_V) || count == SPRITES ||
        narrowed > 0 || is_far(x, y, first_camera)) {
        sprites_add_frame(key, x, y, style);
        return;
    }
    list[count++] = note_for(im, (ts_point){x + im->x, y + im->y}, style);
}

void ts_sprites_clip(int top, int bottom) {
    clip_bits = 0;
    if (top <= 0 && bottom >= ts_screen_height()) {
        return;
    }
    clip rows = {ts_clamp(top, 0, ts_screen_height()), ts_clamp(bottom, 0, ts_screen_height())};
    int number = 0;
    while (number < clip_count &&
           (clips[number].top != rows.top || clips[number].bottom != rows.bottom)) {
        number++;
    }
    if (number == CLIPS) {
        ts_stop("an update clipped sprites to over %d different ranges of rows: use fewer", CLIPS);
    }
    clips[number++] = rows;
    clip_count = ts_max(clip_count, number);
    clip_bits = (number & 1 ? CLIP_BIT_0 : 0) | (number & 2 ? CLIP_BIT_1 : 0);
}

// ---- The core's words

ALWAYS_INLINE uint32_t styled(uint32_t across, unsigned style) {
    if (style & STYLE_HAS_PALETTE) {
        across =
            (across & ~VID_SPRITE_ACROSS_PALETTE_MASK) | VID_SPRITE_ACROSS_PALETTE(style >> 11);
    }
    if (style & TS_CLEAR(0)) {
        across = (across & ~VID_SPRITE_ACROSS_CLEAR_MASK) | (style & VID_SPRITE_ACROSS_CLEAR_MASK);
    }
    if (style & (TS_BEHIND | TS_BETWEEN)) {
        across -= style & TS_BEHIND ? VID_SPRITE_ACROSS_DEPTH(2) : VID_SPRITE_ACROSS_DEPTH(1);
    }
    return across | (style & TS_ON_TOP ? VID_SPRITE_ACROSS_ON_TOP(1) : 0) |
           (style & (TS_FLIP_H | TS_FLIP_V)) * (VID_SPRITE_ACROSS_FLIP_H(1) / TS_FLIP_H);
}

ALWAYS_INLINE uint32_t across_word(const image *im, int x, unsigned style) {
    uint32_t across = VID_SPRITE_ACROSS_X(x) | VID_SPRITE_ACROSS_LAST_COLUMN(im->last_column) |
                      im->colors * VID_SPRITE_ACROSS_PALETTE(1) | VID_SPRITE_ACROSS_DEPTH(3);
    return style & ~TS_ON_SCREEN ? styled(across, style) : across;
}

ALWAYS_INLINE uint32_t down_word(int y, int last_row, uint32_t offset) {
    return VID_SPRITE_DOWN_Y(y) | VID_SPRITE_DOWN_LAST_ROW(last_row) |
           VID_SPRITE_DOWN_WORD(offset / 4);
}

static uint32_t band_word(const image *im, const image_band *band, int y, unsigned style) {
    y += style & TS_FLIP_V ? im->last_row + 1 - band->top - band->rows : band->top;
    return down_word(y, band->rows - 1, band->offset);
}

bool sprites_would_show(const image *im, int x, int y) {
    view v = view_with(TS_CELL_SIZE);
    return overlaps(&v, im, (ts_point){x, y});
}

void sprites_add_rendered(const image *im, int x, int y, unsigned style) {
    uint32_t across = across_word(im, x, style);
    if (style & BLEND_STYLES) {
        uint32_t found = blends_find(across, style);
        across = found != 0 ? found : blends_make(across, style);
    }
    for (image_band band = {0}; images_next_band(im, &band);) {
        ts_sprite_raw(across, band_word(im, &band, y, style));
    }
}

// ---- Loading what the notes need

static bool gaps_are_to_blame(const image *im) {
    return image_bytes(im) <= vram_spare();
}

bool sprites_find_room(image *im) {
    return room_for_image(im, true) ||
           (gaps_are_to_blame(im) && rings_repack() && room_for_image(im, true));
}

static int extra_bands(const image *im) {
    int bands = 0;
    for (image_band band = {0}; im->band != 0 && images_next_band(im, &band);) {
        bands++;
    }
    return ts_max(bands - 1, 0);
}

// Marks all that the notes use, so that loading one thing evicts no other that is wanted.
static void mark_wanted(void) {
    uint32_t palettes = 0;
    for (const entry *e = &list[settled]; e != &list[count]; e++) {
        if (is_note(e)) {
            image *im = &images[e->across & IMAGE_MASK];
            unsigned style = style_of(e);
            im->seen |= IMAGE_SHOWN_NOW;
            palettes |= (im->has_palette || style & STYLE_HAS_PALETTE ? 1U : 0)
                        << VID_SPRITE_ACROSS_PALETTE_OF(across_word(im, 0, style));
        }
    }
    palettes_mark_sprites(palettes);
}

typedef enum { LOADED, NO_PALETTE_LEFT, NO_ROOM, TOO_MANY_GAPS } outcome;

static outcome load(image *im, unsigned style, int spare_sprites) {
    if (!im->has_palette && !(style & STYLE_HAS_PALETTE)) {
        if (!sheet_load_palette(im)) {
            return NO_PALETTE_LEFT;
        }
        palettes_mark_sprites(1U << im->colors % BANK_SIZE);
    }
    if (im->grain == 0) {
        if (!room_for_image(im, true)) {
            return gaps_are_to_blame(im) ? TOO_MANY_GAPS : NO_ROOM;
        }
        sheet_load_pixels(im);
    }
    return extra_bands(im) <= spare_sprites ? LOADED : TOO_MANY_GAPS;
}

// Goes from the last note to the first, so that where there is not room for all, those on top get
// it. Returns how many more sprites the bands need, or -1 if it has repacked VRAM and must be
// called again.
static int load_all(bool may_repack) {
    int extra = 0;
    for (int i = count - 1; i >= settled; i--) {
        if (!is_note(&list[i]) || list[i].across == 0) {
            continue;
        }
        image *im = &images[list[i].across & IMAGE_MASK];
        outcome result = load(im, style_of(&list[i]), SPRITES - count - extra);
        if (result == LOADED) {
            extra += extra_bands(im);
            continue;
        }
        if (result == TOO_MANY_GAPS && may_repack && rings_repack()) {
            return -1;
        }
        log_drop("a frame of %s, for want of %s", pack_name(frame_key_sheet(im->key)),
                 result == NO_PALETTE_LEFT ? "a sprite palette" : "VRAM");
        list[i].across = 0;
    }
    return extra;
}

// Returns where the notes then start: far enough along the list for the bands to fit before them.
RARE int make_ready(void) {
    cull(0);
    if (!images_have_free_record()) {
        recount_drawn();
    }
    mark_wanted();
    int extra = load_all(true);
    extra = extra >= 0 ? extra : load_all(false);
    memmove(&list[settled + extra], &list[settled], (count - settled) * sizeof(entry));
    count += extra;
    images_take_evicted();
    return settled + extra;
}

// Takes the rows outside a note's clip off a band of its image, whose top is at `y`.
static void clip_band(image_band *band, const image *im, int y, uint32_t note) {
    const clip *rows = &clips[(note & CLIP_BIT_0 ? 1 : 0) + (note & CLIP_BIT_1 ? 2 : 0) - 1];
    y += effects_shift().y;
    bool flipped = note & TS_FLIP_V << STYLE_SHIFT;
    int first = flipped ? y + im->last_row + 1 - rows->bottom : rows->top - y; // in the image
    int end = ts_min(first + rows->bottom - rows->top, band->top + band->rows);
    first = ts_max(first, band->top);
    band->offset += (first - band->top) * image_row_bytes(im);
    band->top = first;
    band->rows = end - first;
}

// For a note that is in bands, translucent or clipped. `used` has the palettes of those before it.
RARE entry *settle_slowly(entry *out, entry note, uint32_t across, int y, uint32_t used) {
    const image *im = &images[note.across & IMAGE_MASK];
    unsigned style = style_of(&note);
    if (style & BLEND_STYLES) {
        uint32_t found = blends_find(across, style);
        if (found == 0) { // the copy must not displace what any other sprite needs
            palettes_mark_sprites(used);
            mark_wanted();
            found = blends_make(across, style);
        }
        across = found;
    }
    for (image_band band = {0}; images_next_band(im, &band);) {
        image_band shown = band;
        if (note.across & (CLIP_BIT_0 | CLIP_BIT_1)) {
            clip_band(&shown, im, y, note.across);
        }
        if (shown.rows > 0) {
            *out++ = (entry){across, band_word(im, &shown, y, style)};
        }
    }
    return out;
}

// ---- Raising

void sprites_raise(void) {
    raised_start = raised_start < 0 ? count : raised_start;
}

void sprites_end_raising(void) {
    raised_end = raised_start < 0 ? -1 : count;
}

static void reverse(entry *first, entry *end) {
    for (end--; first < end; first++, end--) {
        entry other = *first;
        *first = *end;
        *end = other;
    }
}

RARE void move_raised_to_end(void) {
    reverse(&list[raised_start], &list[raised_end]);
    reverse(&list[raised_end], &list[count]);
    reverse(&list[raised_start], &list[count]);
}

void sprites_finish(void) {
    if (raised_end > raised_start && raised_start >= 0 && raised_end < count) {
        move_raised_to_end();
    }
    raised_start = raised_end = -1;
    images_check_palettes();
    const entry *next = &list[images_take_evicted() || any_unready ? make_ready() : settled];
    const view v = view_with(0);
    image *const table = images;
    entry *out = &list[settled];
    uint32_t palettes = 0;
    for (const entry *end = &list[count]; next != end; next++) {
        const entry e = *next;
        if (!is_note(&e)) {
            *out++ = e;
            continue;
        }
        image *im = &table[e.across & IMAGE_MASK];
        ts_point at = place_of(&v, &e);
        if (e.across == 0 || !overlaps(&v, im, at)) {
            continue;
        }
        uint32_t across = across_word(im, at.x, style_of(&e));
        palettes |= 1U << VID_SPRITE_ACROSS_PALETTE_OF(across);
        if (im->band != 0 || e.across & (BLEND_STYLES << STYLE_SHIFT | CLIP_BIT_0 | CLIP_BIT_1)) {
            out = settle_slowly(out, e, across, at.y, palettes);
        } else {
            *out++ = (entry){across, down_word(at.y, im->last_row, im->grain * VRAM_GRAIN)};
        }
        im->seen |= IMAGE_SHOWN_NOW;
    }
    palettes_mark_sprites(palettes);
    count = settled = (int)(out - list);
    any_unready = false;
}

// ---- From update to update

void sprites_begin(void) {
    count = settled = frozen_at[level].count;
    raised_start = raised_end = -1;
    narrowed = clip_count = 0;
    clip_bits = 0;
    first_camera = (ts_point){ts_camera_x(), ts_camera_y()};
    images_age();
    palettes_unmark_sprites();
    palettes_mark_sprites(frozen_at[level].palettes);
    if (level == hidden_level) {
        vram_free_retired();
    }
}

void sprites_freeze(bool frozen) {
    if (frozen) {
        frozen_at[++level].count = (uint16_t)ts_min(settled, SPRITES - MENU_SPRITES);
        frozen_at[level].palettes = (uint16_t)palettes_marked_sprites();
        count = settled = frozen_at[level].count;
        images_freeze(level);
    } else {
        count = settled = frozen_at[level].count;
        images_thaw(level--);
    }
}

void sprites_hide_frozen(bool hidden) {
    hidden_level = hidden ? level : 0;
}

bool sprites_frozen(void) {
    return level > 0;
}

// Reading the core is slow to simulate, so it is read only for a game that asks.
bool ts_sprites_dropped(void) {
    watching = true;
    return overflowed;
}

// The core's lowest number wins an overlap, so the list goes in from the highest down.
void sprites_commit(void) {
    overflowed = watching && hal_video_read(VID_STATUS) & VID_STATUS_OVERFLOW_MASK;
    uint32_t offset = VID_SPRITE_ACROSS(SPRITES);
    int first = frozen_at[hidden_level].count;
    for (const entry *e = &list[first], *end = &list[settled]; e != end; e++) {
        offset -= sizeof *e;
        hal_video_write(offset, e->across);
        hal_video_write(offset + 4, e->down);
    }
    int stale = ts_max(committed - (settled - first), 0);
    hal_video_fill(offset - stale * sizeof(entry), 0, 2 * stale);
    committed = settled - first;
}

void sprites_reset(void) {
    images = images_table();
    memset(recent, 0, sizeof recent);
    count = settled = narrowed = clip_count = 0;
    clip_bits = 0;
    level = hidden_level = 0;
}
