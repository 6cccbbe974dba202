// The testcard's executable. In a window it takes orders, one at a time, from the file
// `order`, which it then removes:
//   plug N, unplug N        a virtual game controller
//   button N BUTTON STATE   SDL's number for the button; 1 or 0
//   axis N AXIS POSITION
//   rebuilt, broken         what live reload reports
#include <SDL.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "format/rom.h"
#include "sim/machine.h"
#include "sim/sim.h"
#include "tests/front/testcard.h"
#include "tools/commands/run_options.h"
#include "tools/kit.h"

static bool load(void *context, const sim_options *options, uint8_t *flash) {
    (void)context;
    flash_directory directory = {
        .boot = {.rom = TESTCARD_FIRST_ROM - MACHINE_DIRECTORY,
                 .seed = options->seed,
                 .demo = options->demo},
    };
    memcpy(flash + MACHINE_DIRECTORY, &directory, sizeof directory);
    memset(flash + TESTCARD_TONE, 1, TESTCARD_TONE_SIZE / 2);
    return true;
}

static void work_controller(const char *verb, SDL_Joystick **stick, int control, int value) {
    if (strcmp(verb, "plug") == 0) {
        *stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                            SDL_CONTROLLER_AXIS_MAX,
                                                            SDL_CONTROLLER_BUTTON_MAX, 0));
    } else if (strcmp(verb, "button") == 0) {
        SDL_JoystickSetVirtualButton(*stick, control, value);
    } else if (strcmp(verb, "axis") == 0) {
        SDL_JoystickSetVirtualAxis(*stick, control, value);
    } else if (strcmp(verb, "unplug") == 0) {
        for (int device = 0; device < SDL_NumJoysticks(); device++) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(*stick)) {
                SDL_JoystickDetachVirtual(device);
            }
        }
    }
}

static sim_change take_order(void *context, char *message, size_t size) {
    (void)context;
    static SDL_Joystick *sticks[4];
    FILE *file = fopen("order", "r");
    if (!file) {
        return SIM_UNCHANGED;
    }
    char verb[16] = "";
    int words[3] = {0};
    if (fscanf(file, "%15s %d %d %d", verb, &words[0], &words[1], &words[2]) > 1) {
        work_controller(verb, &sticks[words[0]], words[1], words[2]);
    }
    fclose(file);
    remove("order");
    snprintf(message, size, "testcard.c:1: broken on purpose");
    return strcmp(verb, "rebuilt") == 0  ? SIM_REBUILT
           : strcmp(verb, "broken") == 0 ? SIM_BUILD_FAILED
                                         : SIM_UNCHANGED;
}

static char *find_module(void *context, uint32_t rom) {
    (void)context, (void)rom;
    g_autofree char *self = own_path();
    return g_strconcat(self, ".so", NULL);
}

static int run(const arguments *given) {
    sim_program program = {
        .title = "testcard", .load = load, .poll = take_order, .find_module = find_module};
    return sim_run(&given->run, &program);
}

int main(int argc, char **argv) {
    (void)argc;
    command testcard = {
        .name = "testcard", .run_options = run_options, .perform = run, .native = true};
    return command_perform(&testcard, argv + 1);
}
