// Pushed scenes. One shares the VRAM, the cells and the objects of the scene at the bottom, so all
// that a push has to keep is the few settings that it may want to change.
#ifndef TESSERA_SHELL_STACK_H
#define TESSERA_SHELL_STACK_H

#include "tessera.h"

// What a scene that covers the whole picture does before its init, and as it is popped. The screen
// has faded to black for both.
typedef struct {
    void (*begin)(const ts_scene *scene);
    void (*end)(void);
} stack_cover;

void stack_push(const ts_scene *scene, const stack_cover *cover); // the second may be null

// As ts_scene_pop, and then runs `then` in the scene beneath.
void stack_pop_then(void (*then)(void));

#endif
