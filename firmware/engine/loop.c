#include "engine/loop.h"

#include "engine/audio/sound.h"
#include "engine/core/load.h"
#include "engine/core/pack.h"
#include "engine/core/pad.h"
#include "engine/core/scene.h"
#include "engine/video/effects.h"
#include "engine/video/screen.h"
#include "engine/world/follow.h"
#include "engine/world/objects.h"
#include "hal/hal.h"

static void (*scene_update)(void);
static void (*request)(void), (*follow_up)(void);
static const ts_scene *next_scene;
static uint32_t frames;

void loop_frame(void) {
    video_finish();
    load_end_all();

    hal_phase(SYS_PHASE_NOW_WAIT);
    hal_wait_vblank();
    hal_phase(SYS_PHASE_NOW_COMMIT);
    sounds_commit(); // first: a voice takes some lines to fill
    video_commit();

    hal_phase(SYS_PHASE_NOW_UPDATE);
    pads_read();
    frames++;
}

void loop_update(void) {
    while (request || (follow_up && ts_updates() > 0)) {
        void (*action)(void) = request ? request : follow_up;
        *(request ? &request : &follow_up) = NULL;
        action();
    }
    video_begin_update();
    pads_deal();
    if (scene_update) {
        scene_update();
    }
    if (scene_has_world()) {
        video_end_scene_drawing();
        objects_update();
        video_step();
    }
    scene_count_update();
    effects_set_veil(effects_veil() - VEIL_STEP);
    loop_frame();
}

uint32_t loop_frames(void) {
    return frames;
}

// ---- Scenes

// The load goes on to the end of the scene's first update, which is when most art is first used.
void loop_enter(const ts_scene *scene, const still *on_show) {
    load_enter();
    scene_reset(scene->doubled);
    pads_reset();
    objects_reset();
    follow_reset();
    sounds_stop(false);
    video_reset(scene->screen, on_show);
    scene_update = scene->update;
    follow_up = NULL;
}

loop_updater *loop_swap_update(loop_updater *update) {
    loop_updater *before = scene_update;
    scene_update = update;
    return before;
}

void loop_fade_out(void) {
    while (screen_enabled() != 0 && effects_veil() < VEIL_DARK) {
        effects_set_veil(effects_veil() + VEIL_STEP);
        loop_frame();
    }
}

void loop_fade_to(const ts_scene *scene) {
    still now = video_still();
    bool stays = scene->screen && scene->doubled == scene_doubled() &&
                 pack_address(scene->screen->id) == now.screen;
    if (!stays) {
        loop_fade_out();
    }
    loop_enter(scene, stays ? &now : NULL);
}

void loop_request(void (*action)(void)) {
    request = action;
}

bool loop_has_request(void) {
    return request || follow_up;
}

bool loop_follow_up(void (*action)(void)) {
    bool waiting = follow_up != NULL;
    follow_up = action;
    return waiting;
}

static void go(void) {
    void (*init)(void) = next_scene->init;
    loop_fade_to(next_scene);
    if (init) {
        init();
    }
}

void ts_scene_go(const ts_scene *scene) {
    if (!scene) {
        ts_stop("ts_scene_go needs a scene, and was given null");
    }
    next_scene = scene;
    request = go;
}

static void end(void) {
    hal_halt(SYS_PHASE_NOW_ENDED);
}

void ts_game_end(void) {
    request = end;
}
