// The bits of an object's `flags_`.
#ifndef TESSERA_ENGINE_FLAGS_H
#define TESSERA_ENGINE_FLAGS_H

enum {
    OBJECT_FRESH = 1,     // another object spawned it in this update, which it sits out
    OBJECT_OFF_DOORS = 2, // ts_door_entered last found it at no door
    OBJECT_PLATFORM = 4,  // it moves ahead of the rest, and carries its riders
    OBJECT_ASIDE = 8,     // it belongs to the scene beneath a visit
};

#endif
