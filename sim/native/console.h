// The native machine, as firmware/hal/native/ sees it from the game's side.
#ifndef TESSERA_NATIVE_CONSOLE_H
#define TESSERA_NATIVE_CONSOLE_H

#include <glib.h>

#include "sim/machine.h"
#include "sim/model/audio.h"
#include "sim/model/video.h"

struct machine {
    machine_desc desc;
    machine_frame frame; // the one being made
    model_video video;
    model_audio audio;
    bool in_vblank;

    uint16_t buttons[2];
    uint32_t buttons_update; // the update that they belong to

    GArray *writes; // of machine_write, in this frame
    uint32_t rom;   // flash address of the program
    bool must_boot; // it has yet to start
    void *module;   // its code, unless that is linked in
};

// A game's variables are global, so a process runs one machine at a time.
extern machine *native;

void native_note_write(uint32_t offset, uint32_t value);

// Shows the picture, and returns when the front end asks for another.
void native_end_frame(void);

_Noreturn void native_boot(uint32_t rom);
_Noreturn void native_stop(machine_state state);

#endif
