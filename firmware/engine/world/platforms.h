// Objects that solid ones can stand on and ride. Platforms move first in an update, and then each
// rider is carried as far as its platform has gone before it makes its own move.
#ifndef TESSERA_ENGINE_PLATFORMS_H
#define TESSERA_ENGINE_PLATFORMS_H

#include "tessera.h"

void platforms_add(ts_object *object);

// Calls `advance` for each, from the lowest up, since one may ride on another.
void platforms_advance(void (*advance)(ts_object *object));

void platforms_slide(ts_object *object, bool has_shapes); // in place of slide_object
void platforms_note_places(void);                         // once everything has moved
void platforms_reset(void);

#endif
