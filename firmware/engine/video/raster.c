// A list is built in whichever of two places in VRAM the core is not reading. Each place starts
// with room for the status bar's entries, which every commit writes afresh.
#include "engine/video/raster.h"

#include <string.h>

#include "engine/core/log.h"
#include "engine/core/scene.h"
#include "engine/video/effects.h"
#include "engine/video/layers.h"
#include "engine/video/palettes.h"
#include "engine/video/reserve.h"
#include "engine/video/rings.h"
#include "engine/video/screen.h"
#include "engine/video/vram.h"
#include "hal/hal.h"

enum {
    GAP_ENTRIES = 8,
    LONGEST_WAIT = 62,
    WAIT_END = 63,
    NO_TARGET = 1023,
    STATUS_REGISTERS = 5,
    STATUS_ENTRIES = 2 * STATUS_REGISTERS + 2,
    STATUS_LINES = 2 * LONGEST_WAIT,
    MOST_ENTRIES = 480 * GAP_ENTRIES,
    SPARE_ENTRIES = 480 / LONGEST_WAIT + 2, // to pass the time, and to end
};

typedef struct {
    uint32_t place[2]; // the one being built, then the one on show
    int capacity, affine_entries;
    int opened_at; // the top of the affine view that began this list; -1 if the game did
    bool running, building, dropped;
    uint16_t status_color;
    uint32_t palettes; // those that it writes, a bit each

    // An entry holds the wait that follows it, so the latest is written when the next is known.
    uint32_t latest, offset;
    int line, in_gap, entries;
    int last_asked; // the line that the game gave for it
} raster_list;

static raster_list list, aside;

static int status_lines(void) {
    return rings_status_rows() * TS_CELL_SIZE << scene_doubled();
}

// What each frame starts with, as the frame before may have ended with the affine layer on.
static uint32_t first_entry(void) {
    return list.affine_entries > 0 ? raster_entry(VID_AFFINE_MAP, 0) : NO_TARGET;
}

static uint32_t place_bytes(int entries) {
    return 4 * (STATUS_ENTRIES + (uint32_t)entries + SPARE_ENTRIES);
}

static void give_up_places(void) {
    if (list.place[0] != 0) {
        vram_end_reserve(list.place[list.place[1] < list.place[0]], 2 * place_bytes(list.capacity));
    }
}

static bool find_places(int entries) {
    uint32_t room = reserve_vram(2 * place_bytes(entries), VRAM_GRAIN);
    if (room == 0) {
        log_drop("a raster list of %d entries, for want of VRAM", entries);
        return false;
    }
    give_up_places();
    list.capacity = entries;
    list.place[0] = room;
    list.place[1] = room + place_bytes(entries);
    return true;
}

static void begin(int entries) {
    scene_refuse_if_pushed("a raster list");
    layers_end_raster_scrolls();
    bool wanted = entries > 0 || status_lines() > 0;
    list.running = wanted && ((entries <= list.capacity && list.place[0]) || find_places(entries));
    list.dropped = wanted && !list.running;
    list.building = false;
    if (!list.running) {
        return;
    }
    list.building = true;
    list.offset = list.place[0] + 4 * STATUS_ENTRIES;
    list.latest = first_entry();
    list.line = status_lines();
    list.in_gap = list.line > 0 ? STATUS_REGISTERS + 1 : 1;
    list.entries = 0;
    list.opened_at = -1;
    list.last_asked = INT32_MIN;
}

void ts_raster_begin(int entries) {
    if ((unsigned)entries > MOST_ENTRIES) {
        ts_stop("a raster list of %d entries: it may have 0 to %d", entries, MOST_ENTRIES);
    }
    begin(entries > 0 || status_lines() > 0 ? entries + list.affine_entries : 0);
}

void raster_make_room(int entries) {
    list.affine_entries = entries;
}

// The same view again, as in a scene's init and then in its first update, replaces the first.
int raster_open(int top) {
    if (!list.building || list.capacity < list.affine_entries || list.opened_at == top) {
        begin(list.affine_entries);
        list.opened_at = top;
    }
    return status_lines() >> scene_doubled();
}

static void put_latest(int wait) {
    hal_video_write(list.offset, list.latest | VID_RASTER_ENTRY_WAIT(wait));
    list.offset += 4;
}

static void check_line(int line, int entries) {
    if (!list.building) {
        ts_stop("a raster entry with no list: call ts_raster_begin first, in the same update");
    }
    list.entries += entries;
    if (list.entries > list.capacity) {
        ts_stop("the raster list is past its %d entries: give ts_raster_begin more", list.capacity);
    }
    if (line < list.last_asked) {
        ts_stop("raster line %d comes after line %d: add them from the top down", line,
                list.last_asked);
    }
    if ((unsigned)line > (unsigned)ts_screen_height()) {
        log_warning("raster line %d is off the screen, whose lines are 0 to %d", line,
                    ts_screen_height() - 1);
    }
    list.last_asked = line;
}

void raster_add(int line, uint32_t video_register, unsigned value) {
    if (list.dropped) {
        return;
    }
    check_line(line, 1);
    int wait = (ts_clamp(line, 0, ts_screen_height()) << scene_doubled()) - list.line;
    for (; wait > LONGEST_WAIT; wait -= LONGEST_WAIT) {
        put_latest(LONGEST_WAIT);
        list.latest = NO_TARGET;
        list.line += LONGEST_WAIT;
    }
    if (wait <= 0) {
        wait = list.in_gap == GAP_ENTRIES;
    }
    put_latest(wait);
    list.line += wait;
    list.in_gap = wait > 0 ? 1 : list.in_gap + 1;
    list.latest = raster_entry(video_register, value);
}

uint32_t raster_add_rows(int row, int rows, int entries) {
    if (list.dropped || rows == 0) {
        return 0;
    }
    check_line(row + rows, rows * entries);
    put_latest(ts_max(2 * row - list.line, 0));
    uint32_t offset = list.offset;
    list.offset += 4 * rows * entries;
    list.latest = NO_TARGET;
    list.line = ts_max(2 * row, list.line) + 2 * rows;
    list.in_gap = 1;
    return offset;
}

void ts_raster_write(int line, uint32_t video_register, unsigned value) {
    uint32_t target = (video_register - VID_PALETTE(0)) / 4;
    if (video_register % 4 != 0 || target > NO_TARGET) {
        ts_stop("the raster list cannot write to 0x%X: give a colour or a register, such as "
                "VID_SHIFT_X",
                (unsigned)video_register);
    }
    if (target - 1 < PALETTES * ASSET_PALETTE_COLORS - 1) { // a colour, other than the backdrop
        palettes_pin((int)target / ASSET_PALETTE_COLORS);
        list.palettes |= 1U << target / ASSET_PALETTE_COLORS;
    }
    layers_note_write(video_register);
    raster_add(line, video_register, value);
}

void ts_raster_scroll(int line, int layer, int x) {
    layers_note_raster_scroll(layer, x);
    x += rings_origin(layer).x * TS_CELL_SIZE;
    raster_add(line, VID_LAYER_SCROLL_X(layer), VID_LAYER_SCROLL_X_PIXELS(x));
}

void ts_raster_color(int line, int palette, int index, unsigned color) {
    palettes_check_entry(palette, index);
    ts_raster_write(line, VID_PALETTE(palette * ASSET_PALETTE_COLORS + index),
                    color_checked(color) | palettes_blend_of(palette, index));
}

// The status bar is a few rows of a third ring, which the list shows in layer 1's place.
void ts_strip_show(int rows, unsigned background_color) {
    list.status_color = (uint16_t)color_checked(background_color);
    if (rings_status_rows() == rows) {
        return;
    }
    if (scene_depth() > 0) {
        ts_stop("a pushed scene cannot add or resize a status bar: show it in the scene beneath");
    }
    if (rings_status_rows() != 0 || rows < 0 ||
        rows > (STATUS_LINES / TS_CELL_SIZE) >> scene_doubled()) {
        ts_stop("a status bar of %d rows: a scene has one, of up to 7 rows, or 3 if doubled", rows);
    }
    uint32_t alignment = RING_ROW_BYTES; // enough to keep it within one ring's page
    while (alignment < (uint32_t)rows * RING_ROW_BYTES) {
        alignment *= 2;
    }
    rings_open_status_bar(reserve_vram_or_stop(rows * RING_ROW_BYTES, alignment), rows);
    ts_raster_begin(0);
}

void raster_finish(void) {
    if (list.building) {
        put_latest(WAIT_END);
        list.building = false;
        uint32_t built = list.place[0];
        list.place[0] = list.place[1];
        list.place[1] = built;
    }
}

// On line 0 layer 1 alone shows the status bar, against any shift. Below it the game's settings
// return.
static void write_status_bar(uint32_t offset) {
    static const uint32_t registers[STATUS_REGISTERS] = {
        VID_ENABLE, VID_LAYER_MAP(1), VID_LAYER_SCROLL_X(1), VID_LAYER_SCROLL_Y(1), VID_PALETTE(0)};
    ts_point scroll = layers_scroll(1);
    ts_point shift = effects_shift();
    uint32_t status_bar = rings_offset(TS_STRIP, 0, 0);
    int status_y = (int)(status_bar % VRAM_RING_BYTES / RING_ROW_BYTES) * TS_CELL_SIZE;
    const unsigned values[2][STATUS_REGISTERS] = {
        {VID_ENABLE_PICTURE(1) | VID_ENABLE_LAYER1(!layers_hidden(TS_STRIP)),
         status_bar & -VRAM_RING_BYTES, shift.x, status_y + shift.y, list.status_color},
        {screen_enabled(), VRAM_RING_1, scroll.x, scroll.y, palettes_backdrop()},
    };
    hal_video_write(offset, first_entry());
    offset += 4;
    uint32_t half = VID_RASTER_ENTRY_WAIT(status_lines() / 2);
    for (int i = 0; i < STATUS_REGISTERS; i++, offset += 4) {
        hal_video_write(offset, raster_entry(registers[i], values[0][i]) |
                                    (i == STATUS_REGISTERS - 1 ? half : 0));
        hal_video_write(offset + 4 * (STATUS_REGISTERS + 1),
                        raster_entry(registers[i], values[1][i]));
    }
    hal_video_write(offset, NO_TARGET | half);
}

void raster_commit(void) {
    uint32_t start = list.place[1];
    if (list.running && status_lines() > 0) {
        write_status_bar(start);
    } else {
        start += 4 * STATUS_ENTRIES;
    }
    hal_video_write(VID_AFFINE_MAP, 0);
    hal_video_write(VID_RASTER, list.running ? start | VID_RASTER_RUN(1) : 0);
    palettes_rewrite(list.palettes);
}

void raster_reset(void) {
    palettes_rewrite(list.palettes);
    memset(&list, 0, sizeof list);
}

void raster_set_aside(void) {
    aside = list;
    raster_reset();
    list.status_color = aside.status_color;
    begin(0);
}

void raster_bring_back(void) {
    give_up_places();
    raster_reset();
    list = aside;
}
