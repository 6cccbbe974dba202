// The bot works out where a pearl will come down, and angles it at the lowest brick. Its judgement
// is worse the faster the pearl goes, and it never dashes, which is how a person beats it.
#include "bouncer.h"

enum { THINKING_UPDATES = 8, LOOKOUT_Y = 200, NEAR_ENOUGH = 5 };

static struct plan {
    int x;     // where to put the paddle
    int error; // for this descent
} plans[2];

static int updates_to_land(const ts_object *pearl) {
    return (TS_FIXED(PADDLE_Y - PEARL_RADIUS) - pearl->y) / pearl->vy;
}

static int landing_x(const ts_object *pearl) {
    enum { LEFT = FIELD_LEFT + PEARL_RADIUS, RIGHT = FIELD_RIGHT - PEARL_RADIUS };
    int x = ts_whole(pearl->x + pearl->vx * updates_to_land(pearl));
    while (x < LEFT || x > RIGHT) {
        x = 2 * (x < LEFT ? LEFT : RIGHT) - x;
    }
    return x;
}

// With a partner, each minds the pearls that will land on its own half.
static bool is_mine(int who, int x) {
    return team.size == 1 || (x > WIDTH / 2) == who;
}

static const ts_object *next_to_land(int who) {
    const ts_object *lowest = NULL;
    for (ts_object *pearl = ts_object_first(PEARLS); pearl; pearl = ts_object_next(pearl)) {
        if (pearl->vy > 0 && pearl->y > TS_FIXED(LOOKOUT_Y) && pearl->y < TS_FIXED(PADDLE_Y) &&
            (!lowest || pearl->y > lowest->y) && is_mine(who, landing_x(pearl))) {
            lowest = pearl;
        }
    }
    return lowest;
}

// How far from the paddle's middle a pearl at x must land, to go towards a brick.
static int offset_for_brick(int who, int x) {
    ts_point brick = brick_lowest(x);
    int turn = ts_angle(brick.x - x, brick.y - PADDLE_Y) - 192;
    int half = paddles[who]->box.width / 2;
    return ts_clamp(turn * (half + PEARL_RADIUS) / WIDEST_TURN, 14 - half, half - 14);
}

static int idle_x(int who) {
    for (ts_object *falling = ts_object_first(GIFTS); falling; falling = ts_object_next(falling)) {
        if (falling->y < TS_FIXED(PADDLE_Y) && is_mine(who, ts_whole(falling->x))) {
            return ts_whole(falling->x);
        }
    }
    int home = WIDTH / 2 + (team.size == 1 ? 0 : who ? 120 : -120);
    return data_of(paddles[who])->gift == LASER ? (3 * brick_lowest(home).x + home) / 4 : home;
}

static void think(int who) {
    struct plan *plan = &plans[who];
    const ts_object *pearl = next_to_land(who);
    if (pearl) {
        int x = landing_x(pearl);
        plan->x = x - offset_for_brick(who, x) + plan->error;
    } else {
        int doubt = ts_whole(pearl_speed * 4);
        plan->error = ts_random_in(-doubt, doubt);
        plan->x = idle_x(who);
    }
}

unsigned bot_buttons(int who) {
    if (who >= team.size) {
        return 0;
    }
    if (ts_updates() % THINKING_UPDATES == (unsigned)who) {
        think(who);
    }
    int distance = plans[who].x - ts_whole(paddles[who]->x);
    unsigned buttons = ts_updates() > 60 && ts_updates() & 8 ? TS_A : 0;
    if (ts_abs(distance) > NEAR_ENOUGH) {
        buttons |= distance > 0 ? TS_RIGHT : TS_LEFT;
    }
    return buttons;
}
