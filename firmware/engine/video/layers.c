#include "engine/video/layers.h"

#include <string.h>

#include "engine/video/rings.h"
#include "engine/video/vram.h"
#include "hal/hal.h"

static layers_settings settings;
static layer_view views[ASSET_LAYERS];

static int scrolling_layer(int layer) {
    if ((unsigned)layer >= ASSET_LAYERS) {
        ts_stop("layer %d cannot scroll: use 0 or 1", layer);
    }
    return layer;
}

void ts_camera_move(int x, int y) {
    settings.camera = (ts_point){x, y};
}

int ts_camera_x(void) {
    return settings.camera.x;
}

int ts_camera_y(void) {
    return settings.camera.y;
}

void ts_layer_enable(int layer, bool shown) {
    settings.hidden[layer_checked(layer)] = !shown;
}

void ts_layer_scroll(int layer, int x, int y) {
    settings.scroll[scrolling_layer(layer)] = (ts_point){x, y};
}

void ts_layer_parallax(int layer, int x_256, int y_256) {
    settings.parallax[scrolling_layer(layer)] = (ts_point){x_256, y_256};
}

void layers_show_map(int layer, int parallax_x, int parallax_y) {
    ts_layer_parallax(layer, parallax_x, parallax_y);
    ts_layer_scroll(layer, 0, 0);
    ts_layer_enable(layer, true);
}

const layer_view *layers_view(int layer) {
    return &views[layer];
}

ts_point layers_scroll(int layer) {
    ts_point position = views[layer].position;
    ts_point origin = rings_origin(layer);
    return (ts_point){position.x + origin.x * TS_CELL_SIZE, position.y + origin.y * TS_CELL_SIZE};
}

bool layers_hidden(int layer) {
    return settings.hidden[layer];
}

void layers_note_raster_scroll(int layer, int x) {
    layer_view *view = &views[scrolling_layer(layer)];
    view->left = ts_min(view->left, x);
    view->right = ts_max(view->right, x);
}

void layers_end_raster_scrolls(void) {
    for (int layer = 0; layer < ASSET_LAYERS; layer++) {
        views[layer].left = INT32_MAX;
        views[layer].right = INT32_MIN;
    }
}

void layers_note_write(uint32_t video_register) {
    for (uint32_t layer = 0; layer < ASSET_LAYERS; layer++) {
        views[layer].roams_x |=
            video_register == VID_SHIFT_X || video_register == VID_LAYER_SCROLL_X(layer);
        views[layer].roams_y |=
            video_register == VID_SHIFT_Y || video_register == VID_LAYER_SCROLL_Y(layer);
    }
}

static int placed(int at, int parallax, int scroll) {
    return (int)(((int64_t)at * parallax >> 8) + scroll);
}

void layers_place(void) {
    for (int i = 0; i < ASSET_LAYERS; i++) {
        views[i].position =
            (ts_point){placed(settings.camera.x, settings.parallax[i].x, settings.scroll[i].x),
                       placed(settings.camera.y, settings.parallax[i].y, settings.scroll[i].y)};
    }
}

uint32_t layers_enable(void) {
    return VID_ENABLE_LAYER0(rings_used(0) && !settings.hidden[0]) |
           VID_ENABLE_LAYER1(rings_used(1) && !settings.hidden[1]);
}

void layers_commit(void) {
    for (int layer = 0; layer < ASSET_LAYERS; layer++) {
        ts_point scroll = layers_scroll(layer);
        hal_video_write(VID_LAYER_MAP(layer), layer == 0 ? VRAM_RING_0 : VRAM_RING_1);
        hal_video_write(VID_LAYER_SCROLL_X(layer), VID_LAYER_SCROLL_X_PIXELS(scroll.x));
        hal_video_write(VID_LAYER_SCROLL_Y(layer), VID_LAYER_SCROLL_Y_PIXELS(scroll.y));
    }
}

layers_settings layers_save(void) {
    return settings;
}

void layers_restore(const layers_settings *saved) {
    settings = *saved;
}

void layers_reset(void) {
    memset(&settings, 0, sizeof settings);
    memset(views, 0, sizeof views);
    layers_end_raster_scrolls();
    for (int layer = 0; layer < ASSET_LAYERS; layer++) {
        ts_layer_parallax(layer, ASSET_PARALLAX_ONE, ASSET_PARALLAX_ONE);
    }
}

static struct {
    layers_settings settings;
    layer_view views[ASSET_LAYERS];
} aside;

void layers_set_aside(void) {
    aside.settings = settings;
    memcpy(aside.views, views, sizeof views);
    layers_reset();
}

void layers_bring_back(void) {
    settings = aside.settings;
    memcpy(views, aside.views, sizeof views);
}
