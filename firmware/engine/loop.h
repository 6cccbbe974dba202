// The main loop's parts, and how one scene gives way to the next. This is the top of the engine: it
// runs the folders beneath it in order, and none of them calls it.
#ifndef TESSERA_ENGINE_LOOP_H
#define TESSERA_ENGINE_LOOP_H

#include "engine/video/video.h"

// Runs what has been requested, and then one update of the scene, and shows it.
void loop_update(void);

// Shows a picture with no update of the scene behind it, as in a fade or a menu.
void loop_frame(void);

// Has the action run once this update is over. Of several requests, the last counts.
void loop_request(void (*action)(void));
bool loop_has_request(void); // or a follow-up

// Likewise, but it waits for the scene's first update, and a change of scene drops it. Returns
// whether one was waiting already.
bool loop_follow_up(void (*action)(void));

typedef void loop_updater(void);
loop_updater *loop_swap_update(loop_updater *update); // returns the scene's own

void loop_fade_out(void); // the updates that follow fade in again

// These two leave a load running, and do not call the scene's init. The first fades the old scene
// out, unless the new one's screen is on show already. The second takes over `on_show` if it is
// given, and otherwise cuts to black.
void loop_fade_to(const ts_scene *scene);
void loop_enter(const ts_scene *scene, const still *on_show);

uint32_t loop_frames(void); // since this ROM started

#endif
