// The window's surface: 640x480 colours, scaled by whole numbers. SDL gives mouse positions in the
// same 640x480.
#ifndef TESSERA_FRONT_SCREEN_H
#define TESSERA_FRONT_SCREEN_H

#include "sim/machine.h"

typedef struct screen screen;

// Starts SDL, and says whether a window could be seen. screen_quit() undoes it.
bool screen_available(void);
void screen_quit(void);

// On failure it prints why and returns null.
screen *screen_open(const char *title);
void screen_show(screen *to, const uint16_t *pixels);
void screen_set_title(screen *of, const char *title);
void screen_toggle_full(screen *which);
void screen_close(screen *which);

#endif
