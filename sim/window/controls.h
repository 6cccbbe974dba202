// The keyboard and game controllers, as two players' pads. Controllers may come and go; each takes
// the first free player.
#ifndef TESSERA_WINDOW_CONTROLS_H
#define TESSERA_WINDOW_CONTROLS_H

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
} controls;

void controls_open(void);

// Returns a line for the user if a controller has come or gone, else null.
const char *controls_handle(controls *both, const SDL_Event *event);

void controls_close(controls *both);

#endif
