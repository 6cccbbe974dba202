// The scene that is running: its screen size and its clock. engine/loop.c changes scenes.
#ifndef TESSERA_ENGINE_SCENE_H
#define TESSERA_ENGINE_SCENE_H

#include "tessera.h"

void scene_reset(bool doubled);
void scene_count_update(void);

// How many scenes are pushed, and the clock of the one that is then running.
void scene_set_depth(int pushed, uint32_t its_updates);
int scene_depth(void);

// The maps and objects in use belong to the scene at one depth: 0, or that of a visit.
void scene_set_world_depth(int pushed);
int scene_world_depth(void);
bool scene_has_world(void);                    // the running scene is that one
void scene_refuse_if_pushed(const char *what); // for calls that popping could not undo

bool scene_doubled(void);
ts_point scene_screen(void); // its size in pixels

#endif
