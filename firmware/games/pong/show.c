#include "show.h"

#include "assets.h"

enum { TRAIL = 4, GLOW_UPDATES = 6 };

TS_OBJECT_POOL(32, char);

static const ts_kind spark = {.sheet = &sprite_spark, .gravity = TS_FIXED(0.08), .lifetime = 24};
static const ts_kind ring = {.sheet = &sprite_ring, .lifetime = 15};

static ts_point trail[TRAIL]; // where the ball has been, the latest first
static int glow[SIDES];       // updates until a paddle dims again

void show_init(void) {
    glow[LEFT] = glow[RIGHT] = 0;
    ts_sheet_load(&sprite_banner);
    ts_sheet_load(&sprite_paddle);
    ts_sheet_load(&sprite_trail);
    ts_sheet_load(&sprite_spark);
    ts_sheet_load(&sprite_ring);
}

// A ring, and sparks that fan out by up to `spread` on each side of an angle.
static void burst(ts_point at, int sparks, int angle, int spread) {
    ts_object_spawn(&ring, at.x, at.y);
    for (ts_object *s; sparks-- && (s = ts_object_spawn(&spark, at.x, at.y));) {
        int heading = angle + ts_random_in(-spread, spread);
        int speed = ts_random_in(2, 5);
        s->vx = ts_cos(heading) * speed;
        s->vy = ts_sin(heading) * speed;
    }
}

static ts_point place(const body *b) {
    return (ts_point){ts_whole(b->x), ts_whole(b->y)};
}

// From where the ball is, and higher as the rally quickens.
static void play_at_ball(const court *c, const ts_sound *sound) {
    int pan = (ts_whole(c->ball.x) - ts_screen_width() / 2) / 4;
    ts_voice_set(ts_sound_play(sound), 128, pan, TS_FIXED(0.75) + c->pace / 16);
}

void show_event(const court *c, ball_event event) {
    ts_point at = place(&c->ball);
    int onwards = receiver(c) == RIGHT ? 0 : 128;
    switch (event) {
    case BALL_FLEW:
        break;
    case BALL_HIT_WALL:
    case BALL_HIT_FLOOR:
        burst(at, 2, c->ball.vy > 0 ? 64 : 192, 48);
        play_at_ball(c, event == BALL_HIT_FLOOR ? &sound_thud : &sound_bounce);
        break;
    case BALL_RETURNED:
        glow[!receiver(c)] = GLOW_UPDATES;
        burst(at, c->smashed ? 8 : 4, onwards, 40);
        play_at_ball(c, c->smashed ? &sound_hit : &sound_blip);
        if (c->smashed) {
            ts_shake(2, 6);
        }
        break;
    case BALL_OUT:
        burst(at, 12, onwards + 128, 56);
        ts_sound_play(&sound_score);
        ts_shake(5, 14);
        break;
    }
}

void show_firework(const court *c, int side) {
    int x = ts_whole(court_goal_line(c, side)) + forwards(side) * ts_random_in(48, 272);
    burst((ts_point){x, ts_whole(c->top) + ts_random_in(48, 240)}, 8, 0, 128);
}

void show_paddles(const court *c) {
    for (int side = 0; side < SIDES; side++) {
        ts_point at = place(&c->paddle[side]);
        int recoil = forwards(side) * glow[side] / 2;
        ts_sprite_draw(&sprite_paddle, 2 * side + (glow[side] > 0), at.x - recoil, at.y, 0);
        glow[side] = ts_max(glow[side] - 1, 0);
    }
}

void show_ball(const court *c) {
    ts_point at = place(&c->ball);
    if (c->gravity) { // the higher the ball, the smaller its shadow
        int size = ts_min(ts_whole(c->bottom - c->ball.y) / 64, SPRITE_SHADOW_FRAMES - 1);
        ts_sprite_draw(&sprite_shadow, size, at.x, ts_whole(c->bottom), 0);
    }
    for (int i = TRAIL - 1; i >= 0; i--) {
        if (c->ball.vx) {
            ts_sprite_draw(&sprite_trail, c->smashed * TRAIL + i, trail[i].x, trail[i].y, 0);
        }
        trail[i] = i > 0 && c->ball.vx ? trail[i - 1] : at;
    }
    ts_sprite_draw(&sprite_ball, c->smashed, at.x, at.y, 0);
}
