#include "engine/video/video.h"

#include "engine/core/log.h"
#include "engine/core/scene.h"
#include "engine/video/affine.h"
#include "engine/video/animations.h"
#include "engine/video/blends.h"
#include "engine/video/effects.h"
#include "engine/video/fonts.h"
#include "engine/video/labels.h"
#include "engine/video/layers.h"
#include "engine/video/maps.h"
#include "engine/video/names.h"
#include "engine/video/palettes.h"
#include "engine/video/raster.h"
#include "engine/video/reserve.h"
#include "engine/video/rings.h"
#include "engine/video/room.h"
#include "engine/video/screen.h"
#include "engine/video/sprites.h"
#include "engine/video/tiles.h"
#include "hal/hal.h"

still video_still(void) {
    return (still){maps_unchanged_screen(), rings_origin(0)};
}

void video_reset(const ts_map *screen, const still *on_show) {
    if (!on_show) {
        screen_blank();
    }
    screen_forget_queue();
    vram_reset();
    palettes_reset();
    tiles_reset();
    images_reset();
    room_renew();
    animations_reset();
    rings_reset(on_show ? on_show->origin : (ts_point){0, 0});
    reserve_reset();
    names_reset();
    layers_reset();
    maps_reset();
    raster_reset();
    affine_reset();
    effects_reset();
    sprites_reset();
    fonts_reset();

    // The old sprites and layer 1 are on show until a commit, so nothing may load before one.
    if (on_show) {
        maps_show_screen(screen, true);
        hal_wait_vblank();
        video_commit();
    }
    if (!vram_ring_is_lent()) {
        rings_clear(1);
    }
    if (on_show) {
        maps_stream();
    } else if (screen) {
        maps_show_screen(screen, false);
    } else {
        rings_clear(0);
    }
}

void video_begin_update(void) {
    sprites_begin();
    room_renew();
}

void video_end_scene_drawing(void) {
    sprites_end_raising();
}

void video_step(void) {
    animations_step();
}

// Cells get their VRAM first: a missing sprite harms a picture less than a hole in the ground.
void video_finish(void) {
    effects_step();
    layers_place();
    maps_stream();
    raster_finish();
    sprites_finish();
    blends_finish();
    vram_open_to_menu(true); // staged tiles are gone again before a menu can open
    animations_prepare();
    vram_open_to_menu(sprites_frozen());
    if (log_send_drops()) {
        room_log_contents();
    }
}

// The game's own writes are in the queue, which comes after the engine's so that they win.
void video_commit(void) {
    screen_enable(VID_ENABLE_PICTURE(1) | VID_ENABLE_SPRITES(1) | layers_enable());
    hal_video_write(VID_MODE, VID_MODE_DOUBLE(scene_doubled()));
    hal_video_write(VID_FEATURES,
                    VID_FEATURES_TRANSLUCENCY(1) | VID_FEATURES_ON_TOP(1) | VID_FEATURES_AFFINE(1));
    layers_commit();
    effects_commit();
    raster_commit();
    palettes_commit();
    sprites_commit();
    screen_flush();
    animations_commit();
    tiles_commit();
    room_renew();
}

// What a menu showed cannot leave VRAM until the next picture is ready, so its room closes only
// then.
void video_hold(bool held) {
    if (!sprites_frozen()) {
        vram_free_retired();
    }
    sprites_freeze(held);
    vram_open_to_menu(true);
}

// A menu that the game draws itself may use any font and any palette, so sprites stay bright.
void video_freeze(bool frozen) {
    bool plain = frozen && !ts_this_game.draw_menu;
    video_hold(frozen);
    labels_for_menu(plain);
    effects_dim(frozen);
    palettes_dim_sprites(plain, effects_faded_out());
    effects_set_veil(0);
}

void video_set_aside(const ts_map *screen) {
    ts_load_begin();
    sprites_hide_frozen(true);
    maps_set_aside();
    layers_set_aside();
    raster_set_aside();
    palettes_set_aside();
    effects_reset();
    fonts_reset();
    if (screen) {
        maps_show_screen(screen, false);
    }
}

void video_bring_back(void) {
    ts_load_begin();
    sprites_hide_frozen(false);
    palettes_bring_back();
    raster_bring_back();
    layers_bring_back();
    maps_bring_back();
}
