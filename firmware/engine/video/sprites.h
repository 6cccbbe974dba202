// This update's sprites. A frame that the game draws is only noted at first. Once the update is
// over and the camera has stopped, those that are on the screen get their pixels and their places.
#ifndef TESSERA_ENGINE_SPRITES_H
#define TESSERA_ENGINE_SPRITES_H

#include "engine/video/images.h"
#include "tessera.h"

// The bits of a style that TS_PALETTE sets: always, and at most.
enum { STYLE_HAS_PALETTE = TS_PALETTE(16), STYLE_PALETTE = TS_PALETTE(31) };

// `key` is a frame_key(), and x, y is where the sheet's origin goes.
void sprites_add_frame(uint32_t key, int x, int y, unsigned style);

// For images that the engine renders, and so must have in VRAM at once:
bool sprites_would_show(const image *im, int x, int y); // with its top left at this screen pixel
image *sprites_new_image(uint32_t key);                 // null if there is no record to spare
bool sprites_find_room(image *im);
void sprites_add_rendered(const image *im, int x, int y, unsigned style);

// The sprites between the first call of the one and the call of the other go in front of the rest.
void sprites_raise(void);
void sprites_end_raising(void);

// Keeps the last update's sprites in every update, under any new ones, until it is undone. This
// nests, four levels deep.
void sprites_freeze(bool frozen);
bool sprites_frozen(void);
void sprites_hide_frozen(bool hidden); // those that are frozen by now

void sprites_begin(void);
void sprites_finish(void);
void sprites_commit(void);
void sprites_reset(void);

#endif
