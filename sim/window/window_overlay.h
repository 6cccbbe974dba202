// All that the window draws over the console's picture, or in its place.
#ifndef TESSERA_WINDOW_WINDOW_OVERLAY_H
#define TESSERA_WINDOW_WINDOW_OVERLAY_H

#include "sim/window/inspector.h"
#include "sim/window/viewers.h"

// It starts as {0}, which draws nothing. Each text is null, or goes to g_free().
typedef struct {
    viewer *view;
    viewer_mouse mouse;
    bool meters, has_cpu;
    uint64_t dropped; // in the whole run, for the meters
    bool pixel_chosen;
    viewer_mouse pixel;
    bool help;
    const char *activity; // null, or a word for the corner, such as "paused"; it is not freed
    char *crash, *build_error, *notice;
} overlay;

// Replaces one of the texts, and takes the new one over.
void overlay_set_text(char **text, char *replacement);

// Closes the help, the viewer or the explanation of a pixel. Returns false if none is open.
bool overlay_go_back(overlay *shown);

void overlay_draw(const overlay *shown, const machine_frame *frame, const inspector *inside,
                  canvas *on);
void overlay_free(overlay *shown);

#endif
