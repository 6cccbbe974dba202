#include "match.h"

#include "assets.h"
#include "bot.h"
#include "show.h"

enum { POINTS_TO_WIN = 7, RETURN_SCORE = 10, POINT_SCORE = 100, MATCH_SCORE = 1000 };
enum { INTRO_UPDATES = 100, SERVE_UPDATES = 48, POINT_UPDATES = 40, VICTORY_UPDATES = 150 };

typedef enum { INTRO, SERVE, RALLY, POINT, VICTORY } phase;

static struct game {
    court court;
    bot bots[SIDES];
    ts_point board; // the top middle of the scoreboard's face
    phase phase;
    int timer; // updates so far in this phase
    int rung;  // on the ladder: which of the rivals sets the pace and plays the bot's side
    int rally; // returns since the serve
    int loser; // of the last point, who gets the next serve
    int points[SIDES];
    unsigned score[SIDES];
} game;

static bool on_ladder(void) {
    return ts_players() == 1;
}

static void enter(phase next) {
    game.phase = next;
    game.timer = 0;
}

static void award(int side, unsigned score) {
    game.score[side] += score * (game.rung + 1);
    ts_score_submit(side, game.score[side]);
}

// The map says where the walls and the scoreboard are, and whether the ball falls.
void match_init(void) {
    ts_map_show(0, &map_court);
    ts_marker area = {0}, board = {0};
    TS_ASSERT(ts_marker_next(&area, "court") && ts_marker_next(&board, "board"));
    game = (struct game){
        .court = court_new((ts_box){area.x, area.y, area.width, area.height},
                           ts_property_fixed(ts_map_properties(), "gravity", 0)),
        .board = {board.x, board.y},
        .rung = on_ladder() ? 0 : RIVALS / 2,
    };
    show_init();
}

static void banner(const char *large, const char *small) {
    int x = game.board.x, y = ts_whole(game.court.top) + 40;
    ts_sprite_draw(&sprite_banner, 0, x - SPRITE_BANNER_WIDTH, y, 0);
    ts_sprite_draw(&sprite_banner, 0, x, y, TS_FLIP_H);
    ts_label(x, y + 8, TS_YELLOW | TS_CENTER, "%s", large);
    ts_label(x, y + 28, TS_WHITE | TS_SMALL | TS_CENTER, "%s", small);
}

static const char *name(int side) {
    if (on_ladder() && side == RIGHT) {
        return rivals[game.rung].name;
    }
    return side == LEFT ? "PLAYER 1" : "PLAYER 2";
}

static void intro(void) {
    banner(on_ladder() ? name(RIGHT) : "GET READY", "First to 7. Move into the ball to smash it!");
    if (game.timer == INTRO_UPDATES) {
        enter(SERVE);
    }
}

static void serve(void) {
    if (game.timer == 1) {
        court_place_ball(&game.court);
        ts_sound_play(&sound_tick);
    }
    int lead = game.points[LEFT] - game.points[RIGHT], leader = lead > 0 ? LEFT : RIGHT;
    if (game.points[leader] == POINTS_TO_WIN - 1) {
        banner("MATCH POINT", lead ? name(leader) : "Winner takes all");
    }
    if (game.timer & 8 || game.timer > SERVE_UPDATES / 2) {
        show_ball(&game.court);
    }
    if (game.timer == SERVE_UPDATES) {
        court_serve(&game.court, game.loser, rivals[game.rung].serve);
        game.rally = 0;
        enter(RALLY);
    }
}

static void rally(void) {
    ball_event event = court_move_ball(&game.court);
    int hitter = !receiver(&game.court);
    show_event(&game.court, event);
    show_ball(&game.court);
    if (event == BALL_RETURNED) {
        game.rally++;
        award(hitter, game.court.smashed ? 2 * RETURN_SCORE : RETURN_SCORE);
    } else if (event == BALL_OUT) {
        game.loser = !hitter;
        game.points[hitter]++;
        award(hitter, POINT_SCORE);
        court_place_ball(&game.court);
        enter(POINT);
    }
}

static void point(void) {
    int winner = !game.loser;
    if (game.timer < POINT_UPDATES) {
        return;
    }
    if (game.points[winner] < POINTS_TO_WIN) {
        enter(SERVE);
        return;
    }
    award(winner, MATCH_SCORE);
    ts_sound_play(on_ladder() && winner == RIGHT ? &sound_lose : &sound_win);
    enter(VICTORY);
}

static void victory(void) {
    int winner = !game.loser;
    if (game.timer < VICTORY_UPDATES) {
        banner(name(winner), "wins the match");
        if (game.timer % 16 == 0) {
            show_firework(&game.court, winner);
        }
    } else if (!on_ladder()) {
        ts_game_over(winner == LEFT ? "PLAYER 1 WINS" : "PLAYER 2 WINS");
    } else if (winner == RIGHT) {
        ts_game_over("GAME OVER");
    } else if (game.rung == RIVALS - 1) {
        ts_game_over("CHAMPION!");
    } else {
        game.rung++;
        game.points[LEFT] = game.points[RIGHT] = 0;
        enter(INTRO);
    }
}

static void draw_scoreboard(void) {
    int x = game.board.x, y = game.board.y;
    for (int side = 0; side < SIDES; side++) {
        int away = -forwards(side);
        bool blinking = game.phase == POINT && side != game.loser && game.timer & 4;
        ts_sprite_draw(&sprite_digits, 10 * side + game.points[side], x + away * 22, y + 16,
                       blinking ? TS_HIDDEN : 0);
        ts_label(x + away * 68, y + 4, TS_GREY | TS_SMALL | TS_CENTER, "%s", name(side));
        ts_label(x + away * 68, y + 18, TS_WHITE | TS_SMALL | TS_CENTER, "%u", game.score[side]);
    }
    ts_label(x, y + 41, TS_YELLOW | TS_SMALL | TS_CENTER, "RALLY %d", game.rally);
}

void match_update(void) {
    static void (*const phases[])(void) = {intro, serve, rally, point, victory};
    for (int side = 0; side < SIDES; side++) {
        court_move_paddle(&game.court, side, (ts_point){ts_pad_x(side), ts_pad_y(side)});
    }
    show_paddles(&game.court);
    game.timer++;
    phases[game.phase]();
    draw_scoreboard();
}

unsigned match_bot(int player) {
    return bot_buttons(&game.bots[player], &rivals[game.rung], &game.court, player);
}
