// The files that keys in the window write and read. Each function returns a line to show the user,
// which goes to g_free().
#ifndef TESSERA_WINDOW_WINDOW_FILES_H
#define TESSERA_WINDOW_WINDOW_FILES_H

#include "sim/front/session.h"

// The recording so far, and its last picture.
char *window_save_test(session *run);

char *window_save_screenshot(const session *run);

// This frees the clip.
char *window_save_clip(const session *run, clip *filmed);

// For a run on the emulator.
char *window_save_state(session *run);
char *window_load_state(session *run, bool *loaded);

#endif
