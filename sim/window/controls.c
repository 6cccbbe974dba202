#include "sim/window/controls.h"

#include <glib.h>

#include "common/report.h"
#include "hal/hal.h"

enum { STICK_THRESHOLD = 14000 }; // of 32767: low enough for the diagonals

// Keys go by their place on the keyboard, so the layout does not matter.
static const struct {
    SDL_Scancode key;
    int player;
    uint16_t button;
} key_buttons[] = {
    {SDL_SCANCODE_UP, 0, HAL_BUTTON_UP},
    {SDL_SCANCODE_W, 1, HAL_BUTTON_UP},
    {SDL_SCANCODE_DOWN, 0, HAL_BUTTON_DOWN},
    {SDL_SCANCODE_S, 1, HAL_BUTTON_DOWN},
    {SDL_SCANCODE_LEFT, 0, HAL_BUTTON_LEFT},
    {SDL_SCANCODE_A, 1, HAL_BUTTON_LEFT},
    {SDL_SCANCODE_RIGHT, 0, HAL_BUTTON_RIGHT},
    {SDL_SCANCODE_D, 1, HAL_BUTTON_RIGHT},
    {SDL_SCANCODE_X, 0, HAL_BUTTON_A},
    {SDL_SCANCODE_G, 1, HAL_BUTTON_A},
    {SDL_SCANCODE_Z, 0, HAL_BUTTON_B},
    {SDL_SCANCODE_F, 1, HAL_BUTTON_B},
    {SDL_SCANCODE_V, 0, HAL_BUTTON_X},
    {SDL_SCANCODE_T, 1, HAL_BUTTON_X},
    {SDL_SCANCODE_C, 0, HAL_BUTTON_Y},
    {SDL_SCANCODE_R, 1, HAL_BUTTON_Y},
    {SDL_SCANCODE_B, 0, HAL_BUTTON_L},
    {SDL_SCANCODE_Q, 1, HAL_BUTTON_L},
    {SDL_SCANCODE_N, 0, HAL_BUTTON_R},
    {SDL_SCANCODE_E, 1, HAL_BUTTON_R},
    {SDL_SCANCODE_RETURN, 0, HAL_BUTTON_START},
    {SDL_SCANCODE_2, 1, HAL_BUTTON_START},
    {SDL_SCANCODE_BACKSPACE, 0, HAL_BUTTON_SELECT},
    {SDL_SCANCODE_1, 1, HAL_BUTTON_SELECT},
    {SDL_SCANCODE_SPACE, 0, HAL_BUTTON_A},
    {SDL_SCANCODE_SLASH, 0, HAL_BUTTON_A},
    {SDL_SCANCODE_PERIOD, 0, HAL_BUTTON_B},
    {SDL_SCANCODE_KP_ENTER, 0, HAL_BUTTON_START},
};

// Controller buttons go by their labels.
static const uint16_t controller_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = HAL_BUTTON_A,
    [SDL_CONTROLLER_BUTTON_B] = HAL_BUTTON_B,
    [SDL_CONTROLLER_BUTTON_X] = HAL_BUTTON_X,
    [SDL_CONTROLLER_BUTTON_Y] = HAL_BUTTON_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = HAL_BUTTON_SELECT,
    [SDL_CONTROLLER_BUTTON_START] = HAL_BUTTON_START,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = HAL_BUTTON_L,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = HAL_BUTTON_R,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = HAL_BUTTON_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = HAL_BUTTON_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = HAL_BUTTON_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = HAL_BUTTON_RIGHT,
};

void controls_open(void) {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        report_note("game controllers will not work (%s), but the keyboard will", SDL_GetError());
    }
}

// Returns -1 for a controller that has no player.
static int player_of(const controls *both, SDL_JoystickID id) {
    for (int player = 0; player < 2; player++) {
        SDL_GameController *controller = both->controllers[player];
        if (controller && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller)) == id) {
            return player;
        }
    }
    return -1;
}

static const char *seat_controllers(controls *both) {
    static const char *const news[] = {"A controller is player 1", "A controller is player 2"};
    const char *latest = NULL;
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        int player = both->controllers[0] ? 1 : 0;
        if (!both->controllers[player] && SDL_IsGameController(device) &&
            player_of(both, SDL_JoystickGetDeviceInstanceID(device)) < 0) {
            both->controllers[player] = SDL_GameControllerOpen(device);
            latest = both->controllers[player] ? news[player] : latest;
        }
    }
    return latest;
}

static const char *unseat_controller(controls *both, int player) {
    static const char *const news[] = {"Player 1's controller has gone",
                                       "Player 2's controller has gone"};
    if (player < 0) {
        return NULL;
    }
    SDL_GameControllerClose(both->controllers[player]);
    both->controllers[player] = NULL;
    both->controller_buttons[player] = 0;
    const char *successor = seat_controllers(both);
    return successor ? successor : news[player];
}

static void note_button(controls *both, const SDL_ControllerButtonEvent *event) {
    int player = player_of(both, event->which);
    if (player >= 0 && event->button < G_N_ELEMENTS(controller_buttons)) {
        both->controller_buttons[player] &= ~controller_buttons[event->button];
        both->controller_buttons[player] |= event->state ? controller_buttons[event->button] : 0;
    }
}

static uint16_t stick(SDL_GameController *controller, int axis, uint16_t low, uint16_t high) {
    int position = controller ? SDL_GameControllerGetAxis(controller, axis) : 0;
    return position < -STICK_THRESHOLD ? low : position > STICK_THRESHOLD ? high : 0;
}

static uint16_t buttons_of(const controls *both, int player) {
    SDL_GameController *controller = both->controllers[player];
    uint16_t buttons = both->controller_buttons[player];
    buttons |= stick(controller, SDL_CONTROLLER_AXIS_LEFTX, HAL_BUTTON_LEFT, HAL_BUTTON_RIGHT);
    buttons |= stick(controller, SDL_CONTROLLER_AXIS_LEFTY, HAL_BUTTON_UP, HAL_BUTTON_DOWN);
    for (size_t i = 0; i < G_N_ELEMENTS(key_buttons); i++) {
        if (key_buttons[i].player == player && both->keys[key_buttons[i].key]) {
            buttons |= key_buttons[i].button;
        }
    }
    return buttons;
}

const char *controls_handle(controls *both, const SDL_Event *event) {
    const char *news = NULL;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        both->keys[event->key.keysym.scancode] = event->key.state;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        note_button(both, &event->cbutton);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        news = seat_controllers(both);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        news = unseat_controller(both, player_of(both, event->cdevice.which));
        break;
    default:
        break;
    }
    for (int player = 0; player < 2; player++) {
        uint16_t buttons = buttons_of(both, player);
        both->pressed[player] |= buttons & ~both->held[player];
        both->held[player] = buttons;
    }
    return news;
}

void controls_close(controls *both) {
    for (int player = 0; player < 2; player++) {
        if (both->controllers[player]) {
            SDL_GameControllerClose(both->controllers[player]);
        }
    }
}
