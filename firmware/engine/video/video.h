// The picture as a whole: what the main loop needs of this folder, which it runs in the right
// order.
#ifndef TESSERA_ENGINE_VIDEO_H
#define TESSERA_ENGINE_VIDEO_H

#include "tessera.h"

// A still picture on layer 0, which the next scene or the next ROM can take over as it is.
typedef struct {
    uint32_t screen; // the picture's flash address, or 0 for none
    ts_point origin; // where in the ring its top left cell is
} still;

still video_still(void);

// Empties the picture for a new scene, and shows its `screen`, if it has one. If that is `on_show`
// already the picture stays on, and otherwise it goes off.
void video_reset(const ts_map *screen, const still *on_show);

void video_begin_update(void);
void video_end_scene_drawing(void); // what follows is drawn by the objects
void video_step(void);              // moves tile animations on, after the game's part of an update
void video_finish(void);            // loads all that the picture needs
void video_commit(void);            // in vblank

// Keeps the last update's sprites under all that is drawn next, and opens the VRAM kept for menus.
// Holds may nest.
void video_hold(bool held);

// For the engine's menus: holds the picture, and dims it.
void video_freeze(bool frozen);

// For a visit, once the picture is held: starts an empty one, as video_reset does, but keeps what
// it takes to bring the old one back. Both turn the picture off, and leave a load running.
void video_set_aside(const ts_map *screen);
void video_bring_back(void);

#endif
