// A Tiled map of 128x96 cells streams from flash as the camera follows the robot. The map says
// where the robot starts and which tiles are solid.
#include "assets.h"

TS_OBJECT_POOL(1, char);

static void walk(ts_object *self) {
    self->vx = TS_FIXED(2) * ts_pad_x(0);
    self->vy = TS_FIXED(2) * ts_pad_y(0);
    if (self->vx) {
        self->sprite.style = self->vx < 0 ? TS_FLIP_H : 0;
    }
    ts_sprite_play(&self->sprite, self->vx || self->vy ? ROBOT_WALK : ROBOT_STAND);

    int x = ts_whole(self->x), y = ts_whole(self->y);
    ts_camera_follow(x + 8, y + 8);
    ts_label(8, 8, TS_BLACK | TS_SMALL, "Cell %d, %d", x / TS_CELL_SIZE, y / TS_CELL_SIZE);
}

static const ts_kind robot = {
    .update = walk,
    .sheet = &sprite_robot,
    .box = {.x = 4, .y = 8, .width = 8, .height = 8}, // its feet
    .solid = true,
};

static void init(void) {
    ts_map_show(0, &map_island);
    for (ts_marker start = {0}; ts_marker_next(&start, "start");) {
        ts_object_spawn(&robot, start.x, start.y);
        ts_camera_move(start.x - 152, start.y - 112);
    }
}

const ts_game ts_this_game = {.init = init, .doubled = true};
