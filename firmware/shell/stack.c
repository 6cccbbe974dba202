#include "shell/stack.h"

#include "engine/core/load.h"
#include "engine/core/pad.h"
#include "engine/core/scene.h"
#include "engine/loop.h"
#include "engine/video/effects.h"
#include "engine/video/fonts.h"
#include "engine/video/layers.h"
#include "engine/video/palettes.h"

enum { DEEPEST = 3, OLD_COLORS = 96, PALETTE_COLORS = 16 };

typedef struct { // a scene that lies beneath another
    void (*update)(void);
    void (*uncover)(void); // null, unless the scene over it is a visit
    uint32_t updates;
    layers_settings layers;
    effects_settings effects;
    ts_font font;
    uint32_t palette_claims;
    uint16_t pause_buttons;
    uint16_t old_color_count;
} covered;

static covered beneath[DEEPEST];

// What each colour was before a pushed scene first set it.
static struct { uint16_t entry, color; } old_colors[OLD_COLORS];
static int old_color_count;

static struct { // what this update has asked for
    int pops;
    const ts_scene *push;
    const stack_cover *cover;
    void (*then)(void);
} asked;

static void keep_color(int palette, int index) {
    if (scene_depth() == 0) {
        return;
    }
    uint16_t entry = (uint16_t)(palette * PALETTE_COLORS + index);
    for (int i = beneath[scene_depth() - 1].old_color_count; i < old_color_count; i++) {
        if (old_colors[i].entry == entry) {
            return;
        }
    }
    if (old_color_count == OLD_COLORS) {
        ts_stop("pushed scenes may set %d different colours: use ts_tint for more", OLD_COLORS);
    }
    old_colors[old_color_count].entry = entry;
    old_colors[old_color_count++].color = (uint16_t)ts_color_get(palette, index);
}

static void push(const ts_scene *scene, const stack_cover *cover) {
    if (cover) {
        loop_fade_out();
    }
    int depth = scene_depth();
    old_color_count = depth == 0 ? 0 : old_color_count;
    beneath[depth] = (covered){
        .update = loop_swap_update(scene->update),
        .uncover = cover ? cover->end : NULL,
        .updates = ts_updates(),
        .layers = layers_save(),
        .effects = effects_hold(),
        .font = {font_for(0)->id},
        .palette_claims = palettes_sprite_claims(),
        .pause_buttons = (uint16_t)pads_pause_buttons(),
        .old_color_count = (uint16_t)old_color_count,
    };
    load_enter(); // as in any scene, to the end of its first update
    scene_set_depth(depth + 1, 0);
    video_hold(true);
    palettes_watch(keep_color);
    ts_pause_buttons(0);
    if (cover) {
        cover->begin(scene);
    }
    if (scene->init) {
        scene->init();
    }
}

static void pop(void) {
    const covered *scene = &beneath[scene_depth() - 1];
    if (scene->uncover) {
        loop_fade_out();
    }
    for (; old_color_count > scene->old_color_count; old_color_count--) {
        int entry = old_colors[old_color_count - 1].entry;
        ts_color_set(entry / PALETTE_COLORS, entry % PALETTE_COLORS,
                     old_colors[old_color_count - 1].color);
    }
    if (scene->uncover) {
        scene->uncover();
    }
    palettes_release_sprite_claims(scene->palette_claims);
    layers_restore(&scene->layers);
    effects_resume(&scene->effects);
    ts_font_use(&scene->font);
    ts_pause_buttons(scene->pause_buttons);
    video_hold(false);
    scene_set_depth(scene_depth() - 1, scene->updates);
    loop_swap_update(scene->update);
}

static void act(void) {
    const ts_scene *scene = asked.push;
    void (*then)(void) = asked.then;
    for (; asked.pops > 0; asked.pops--) {
        pop();
    }
    if (scene) {
        push(scene, asked.cover);
    }
    if (then) {
        then();
    }
}

// Returns how many scenes are to stay. A change of scene may have dropped what was asked before.
static int begin_asking(void) {
    if (!loop_follow_up(act)) {
        asked.pops = 0;
        asked.push = NULL;
        asked.then = NULL;
    }
    return scene_depth() - asked.pops;
}

void stack_push(const ts_scene *scene, const stack_cover *cover) {
    int staying = begin_asking();
    if (cover && scene_world_depth() > 0 && staying >= scene_world_depth()) {
        ts_stop("ts_scene_visit during another visit: pop that one first");
    }
    if (staying == DEEPEST) {
        ts_stop("%d scenes are pushed already, which is the most: pop one first", DEEPEST);
    }
    asked.push = scene;
    asked.cover = cover;
}

void ts_scene_push(const ts_scene *scene) {
    if (!scene || scene->screen) {
        ts_stop(
            "ts_scene_push needs a scene with no `screen`: use ts_scene_visit for one that has");
    }
    stack_push(scene, NULL);
}

void ts_scene_pop(void) {
    int staying = begin_asking();
    if (asked.push) {
        asked.push = NULL;
    } else if (staying > 0) {
        asked.pops++;
    } else {
        ts_stop("ts_scene_pop has no pushed scene to pop");
    }
}

void stack_pop_then(void (*then)(void)) {
    ts_scene_pop();
    asked.then = then;
}

int ts_scene_depth(void) {
    return scene_depth();
}
