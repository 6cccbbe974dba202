// Maps on the layers. As the camera moves, the cells that come into view stream from flash into the
// rings, with their tiles, and those that go out of view are let go.
#ifndef TESSERA_ENGINE_MAPS_H
#define TESSERA_ENGINE_MAPS_H

#include "engine/video/art.h"
#include "engine/video/changes.h"

// The map that ts_map_show or ts_affine_show showed last, which is the one that a game's questions
// are about.
typedef struct {
    uint32_t id, address; // PACK_NONE and 0 if there is none
    asset_map head;
    int first_layer, last_layer;
    bool changed; // the game has set some cell of it
    bool affine;  // it is on neither layer, but answers for layer 0
} main_map;

const main_map *maps_main(void);
bool maps_is_main(int layer);

// From now on `watcher` hears of each cell of the main map whose class or solidity may have
// changed, and is given null if all may have.
void maps_watch(void (*watcher)(const ts_point *cell));

bool maps_on(int layer); // whether any map or scenery is

// These take a layer that has a map.
bool maps_has_change(int layer, int column, int row);
uint32_t maps_meaning(int layer, int column, int row); // the SOLID and TYPE bits of an asset's cell
look maps_look(int layer, int column, int row);
ts_point maps_first_held(int layer); // the top left of the cells that are in the ring
void maps_change(int layer, int column, int row, cell_change change);

// Makes the affine layer's map the main one, and runs its animations.
void maps_show_affine(uint32_t id, const art *from, const asset_map *head);
uint32_t maps_affine_meaning(int column, int row); // as maps_meaning; 0 unless it is the main map

// Shows a scene's `screen`. If it is `on_show` already, it is taken over with no change to VRAM.
void maps_show_screen(const ts_map *screen, bool on_show);

// The flash address of the scene's `screen`, if layer 0 shows just that and is not scrolled; or 0.
uint32_t maps_unchanged_screen(void);

// Leaves a layer's cells as they are, but with no map behind them.
void maps_detach(int layer);

void maps_stream(void); // once the layers are placed
void maps_reset(void);

// While the picture is off: empties both layers, and later puts back what they had.
void maps_set_aside(void);
void maps_bring_back(void); // once the layers are placed

#endif
