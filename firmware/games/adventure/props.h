// People, and the things that stand still: what can be read, opened, broken or unlocked.
#ifndef ADVENTURE_PROPS_H
#define ADVENTURE_PROPS_H

#include "spots.h"

// Frames of sprite_props. Those that are skipped are other states of the one before.
enum {
    PROP_CHEST = 0,
    PROP_BRAZIER = 2,
    PROP_LAMP = 7,
    PROP_BLOCK = 9,
    PROP_SLIDER,
    PROP_PLATE,
    PROP_GATE = 13,
    PROP_LOCK,
    PROP_SEAL,
    PROP_BRAMBLE,
    PROP_BOULDER,
    PROP_MIRROR,
    PROP_SUNSTONE,
    PROP_CRYSTAL,
    PROP_CLAM = 22,
    PROP_POT = 24,
    PROP_SIGN,
    PROP_TABLET,
    PROP_RIPPLES,
    PROP_BELL = 30,
    PROP_ROPE = 32,
    PROP_FLAG = 34,
    PROP_DRAIN = 36,
    PROP_GLINT = 40,
    PROP_UNSEEN = -1,
};

// The start of a role that fills its cells and shows a frame of sprite_props.
#define PROP(name, frame, updater)                                                                 \
    .class_name = (name), .variety = (frame), .blocks = true,                                      \
    .kind = {.update = (updater), .draw = prop_draw, .box = {-8, -8, 16, 12}, .group = PROPS}

void prop_draw(ts_object *self);

extern const role role_person, role_sign, role_tablet, role_note, role_chest, role_prize, role_lamp,
    role_pot, role_lock, role_seal, role_gate, role_bramble, role_boulder;

#endif
