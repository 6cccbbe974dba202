// The keyboard and game controllers, as two players' pads. Controllers may come and go; each takes
// the first free player.
#ifndef TESSERA_FRONT_PADS_H
#define TESSERA_FRONT_PADS_H

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

// It starts as {0}.
typedef struct {
    SDL_GameController *controllers[2];
    uint16_t held[2];    // HAL_BUTTON_*
    uint16_t pressed[2]; // all that have gone down since the caller last cleared this

    bool keys[SDL_NUM_SCANCODES];
    uint16_t controller_buttons[2];
} pads;

void pads_open(void);

// Returns a line for the user if a controller has come or gone, else null.
const char *pads_handle(pads *both, const SDL_Event *event);

void pads_close(pads *both);

#endif
