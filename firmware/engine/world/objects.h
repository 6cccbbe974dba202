// Game objects. A game that spawns none has no code or variables of theirs.
#ifndef TESSERA_ENGINE_OBJECTS_H
#define TESSERA_ENGINE_OBJECTS_H

void objects_update(void); // each moves; then all collide; then all are drawn
void objects_reset(void);

// For a visit, whose objects share the pool with those set aside, and die at its end.
void objects_set_aside(void);
void objects_bring_back(void);

#endif
