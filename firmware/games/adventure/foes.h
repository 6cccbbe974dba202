// The small foes, and what they share with the bosses. story/foes.csv has their figures.
#ifndef ADVENTURE_FOES_H
#define ADVENTURE_FOES_H

#include "spots.h"

typedef struct {
    enum { BY_POLE, BY_FIRE, BY_BLAST, BY_BELL } means;
    int harm;
    ts_point at;
    int reach; // how far from `at` a foe's box may be
} attack;

extern const role role_slime, role_bat, role_boar, role_thistle, role_wisp, role_nipper,
    role_urchin, role_jelly, role_lugworm, role_hermit;

bool foes_attack(attack blow); // true if it met any
bool foes_are_beaten(void);
void foes_clear_shots(void);

const table_foes_row *foe_figures(const ts_object *self);
void foe_wake(ts_object *self);
bool foe_may_act(ts_object *self); // call it first in each update
void foe_touch(ts_object *self, ts_object *hero);
void foe_shoot(const ts_object *self, int animation, int angle, ts_fixed speed);
unsigned foe_style(const ts_object *self);

#endif
