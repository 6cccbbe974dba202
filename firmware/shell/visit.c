// A visit is a pushed scene with maps and objects of its own. Each module sets its state aside.
#include "engine/core/scene.h"
#include "engine/video/video.h"
#include "engine/world/follow.h"
#include "engine/world/objects.h"
#include "shell/stack.h"

static void begin(const ts_scene *scene) {
    scene_set_world_depth(scene_depth());
    objects_set_aside();
    follow_set_aside();
    video_set_aside(scene->screen);
}

static void end(void) {
    video_bring_back();
    follow_bring_back();
    objects_bring_back();
    scene_set_world_depth(0);
}

void ts_scene_visit(const ts_scene *scene) {
    static const stack_cover cover = {begin, end};
    if (!scene || scene->doubled != scene_doubled()) {
        ts_stop("ts_scene_visit needs a scene with the same `doubled` as this one");
    }
    stack_push(scene, &cover);
}
