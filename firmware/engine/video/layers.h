// The camera, and where it puts each layer.
#ifndef TESSERA_ENGINE_LAYERS_H
#define TESSERA_ENGINE_LAYERS_H

#include "format/asset.h"
#include "tessera.h"

// Which parts of a layer this update's picture can show.
typedef struct {
    ts_point position; // the layer's pixel at the top left of the screen, before any shift
    int left, right;   // the least and greatest x that the raster list gives; left > right if none
    bool roams_x, roams_y; // the game writes its registers itself, so it may be anywhere
} layer_view;

const layer_view *layers_view(int layer);
ts_point layers_scroll(int layer); // for the core's registers
bool layers_hidden(int layer);

void layers_show_map(int layer, int parallax_x, int parallax_y);

void layers_note_raster_scroll(int layer, int x);
void layers_end_raster_scrolls(void);
void layers_note_write(uint32_t video_register);

void layers_place(void); // works the positions out afresh
uint32_t layers_enable(void);
void layers_commit(void);

typedef struct { // all that the game has asked for
    ts_point camera, parallax[ASSET_LAYERS], scroll[ASSET_LAYERS];
    bool hidden[ASSET_LAYERS + 1]; // the status bar is last
} layers_settings;

layers_settings layers_save(void);
void layers_restore(const layers_settings *saved);

void layers_reset(void);
void layers_set_aside(void);
void layers_bring_back(void);

#endif
