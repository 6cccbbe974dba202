// What the players see around the level: the camera, the scenery behind and the status strip.
#include "scroller.h"

enum { WIDTH = 320, HEIGHT = 240, SCENERY_HEIGHT = 320 };
enum { LOOK_AHEAD = 16, EYE_HEIGHT = 48, JUMP_HEIGHT = 64, SHORT_DROP = 48 };
enum { PULL_X = 100, PULL_Y = 60 };
enum { ICON_NO_HEART, ICON_HEART, ICON_COIN = 3, ICON_LIVES, ICON_CLOCK };

// Every scenery picture is three bands, which the raster list scrolls at their own rates.
static const struct {
    int top;  // in the picture
    int rate; // in 256ths of the camera's
} bands[] = {{0, 16}, {112, 48}, {192, 112}};

static int scenery_rate_y; // in 256ths, so that the scenery just spans the level's height
static ts_point focus;     // in 16ths of a pixel
static int floors[2];      // the y at which each player last stood

static struct status { // as the strip shows it
    int hearts[2], scores[2], lives, coins, seconds;
} shown;

// Where the camera takes a player to be: it sits out a jump, and runs ahead of a long fall.
static ts_point steady_position(int who) {
    const ts_object *body = team.players[who].body;
    ts_point at = ts_object_position(body);
    if (!hero_on_foot(who) || body->age == 0 || (body->touching & TS_DOWN)) {
        floors[who] = at.y;
    }
    int drop = at.y - floors[who];
    at.y += drop < 0 ? ts_min(-drop, JUMP_HEIGHT) : ts_clamp(drop - SHORT_DROP, 0, 2 * EYE_HEIGHT);
    return at;
}

// A little ahead of the leader, and as far towards the partner as keeps the leader in view.
static ts_point point_of_interest(void) {
    const ts_object *leader = team.players[team.leader].body;
    ts_point point = steady_position(team.leader);
    if (team.size == 2 && hero_on_foot(!team.leader)) {
        ts_point partner = steady_position(!team.leader);
        point.x += ts_clamp((partner.x - point.x) / 2, -PULL_X, PULL_X);
        point.y += ts_clamp((partner.y - point.y) / 2, -PULL_Y, PULL_Y);
    }
    point.x += ts_whole(leader->vx * LOOK_AHEAD);
    point.y -= EYE_HEIGHT;
    return point;
}

static void follow(void) {
    if (team.players[team.leader].hearts > 0) {
        ts_point target = point_of_interest();
        focus.x += target.x - focus.x / 16;
        focus.y += 2 * (target.y - focus.y / 16);
    }
    ts_camera_follow(focus.x / 16, focus.y / 16);
}

static void scroll_scenery(void) {
    int y = ts_camera_y() * scenery_rate_y >> 8;
    ts_layer_scroll(SCENERY, 0, y);
    ts_raster_begin(TS_COUNT(bands));
    for (int i = 0; i < TS_COUNT(bands); i++) {
        ts_raster_scroll(ts_max(0, bands[i].top - y), SCENERY, ts_camera_x() * bands[i].rate >> 8);
    }
}

static void show_hearts(int who) {
    int hearts = team.players[who].hearts;
    if (shown.hearts[who] == hearts) {
        return;
    }
    shown.hearts[who] = hearts;
    for (int i = 0; i < HEARTS; i++) {
        int icon = i < hearts ? ICON_HEART + who : ICON_NO_HEART;
        ts_cell_set(TS_STRIP, who ? 19 - i : i, 0, ts_tile(&tiles_icons, icon));
    }
}

static void show_count(int *old, int count, int column, int row, const char *format) {
    if (*old != count) {
        *old = count;
        ts_font_use(&font_digits);
        ts_text(TS_STRIP, column, row, 0, format, count);
        ts_font_use(NULL);
    }
}

static void show_status(void) {
    for (int who = 0; who < team.size; who++) {
        show_hearts(who);
        show_count(&shown.scores[who], (int)team.players[who].score, who ? 15 : 0, 1, "%05d");
    }
    show_count(&shown.lives, team.lives, 7, 0, "%d");
    show_count(&shown.coins, team.coins, 12, 0, "%02d");
    show_count(&shown.seconds, level.seconds, 9, 1, "%03d");
}

void view_begin(const ts_map *scenery) {
    ts_strip_show(2, 0x213);
    ts_cell_set(TS_STRIP, 6, 0, ts_tile(&tiles_icons, ICON_LIVES));
    ts_cell_set(TS_STRIP, 11, 0, ts_tile(&tiles_icons, ICON_COIN));
    ts_cell_set(TS_STRIP, 8, 1, ts_tile(&tiles_icons, ICON_CLOCK));
    shown = (struct status){{-1, -1}, {-1, -1}, -1, -1, -1};

    ts_scenery_show(SCENERY, scenery);
    ts_layer_parallax(SCENERY, 0, 0);
    scenery_rate_y = (SCENERY_HEIGHT - HEIGHT) * 256 / ts_max(ts_map_height() - HEIGHT, HEIGHT);

    ts_point target = point_of_interest();
    focus = (ts_point){target.x * 16, target.y * 16};
    ts_camera_move(ts_clamp(target.x - WIDTH / 2, 0, ts_map_width() - WIDTH),
                   ts_clamp(target.y - HEIGHT / 2, 0, ts_map_height() - HEIGHT));
    scroll_scenery();
}

void view_update(void) {
    follow();
    scroll_scenery();
    show_status();
}
