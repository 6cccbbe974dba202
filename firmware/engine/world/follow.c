#include "engine/world/follow.h"

#include "engine/core/scene.h"
#include "engine/video/rings.h"

enum { FOLLOW_SPEED = 16 };

static ts_point slack, slack_aside; // how far the point may stray from the middle

void ts_camera_zone(int width, int height) {
    if (width < 0 || height < 0) {
        ts_stop("a camera zone of %dx%d: give a width and a height from 0 up", width, height);
    }
    slack = (ts_point){width / 2, height / 2};
}

// Along one axis. `spare` is how much longer the map is than the view.
static int followed(int now, int target, int stray, int spare) {
    bool first = ts_updates() == 0;
    target = first ? target : ts_clamp(now, target - stray, target + stray);
    target = spare < 0 ? spare / 2 : ts_clamp(target, 0, spare);
    return first ? target : ts_clamp(target, now - FOLLOW_SPEED, now + FOLLOW_SPEED);
}

void ts_camera_follow(int x, int y) {
    int status_bar = rings_status_rows() * TS_CELL_SIZE;
    ts_point view = {scene_screen().x, scene_screen().y - status_bar};
    ts_point map = ts_map_width() > 0 ? (ts_point){ts_map_width(), ts_map_height()} : view;
    ts_camera_move(followed(ts_camera_x(), x - view.x / 2, slack.x, map.x - view.x),
                   followed(ts_camera_y() + status_bar, y - view.y / 2, slack.y, map.y - view.y) -
                       status_bar);
}

void follow_reset(void) {
    slack = (ts_point){0, 0};
}

void follow_set_aside(void) {
    slack_aside = slack;
    follow_reset();
}

void follow_bring_back(void) {
    slack = slack_aside;
}
