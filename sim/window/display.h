// The window's surface: 640x480 colours, scaled by whole numbers. SDL gives mouse positions in the
// same 640x480.
#ifndef TESSERA_WINDOW_DISPLAY_H
#define TESSERA_WINDOW_DISPLAY_H

#include "sim/machine.h"

typedef struct display display;

// Starts SDL, and says whether a window could be seen. display_quit() undoes it.
bool display_available(void);
void display_quit(void);

// On failure it prints why and returns null.
display *display_open(const char *title);
void display_show(display *to, const uint16_t *pixels);
void display_set_title(display *of, const char *title);
void display_toggle_full(display *which);
void display_close(display *which);

#endif
