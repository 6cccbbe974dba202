// Lightbike: ride, leave a wall behind you, and outlast the other bike fifteen times.
#include "assets.h"
#include "bot.h"
#include "show.h"

enum { WIN_SCORE = 100, BOT_PATIENCE = 60 };
enum { VERDICT_AT = 16, WIPE_AT = 70, GAME_OVER_AT = 140 }; // updates after a crash
enum { ARROWS = TS_UP | TS_DOWN | TS_LEFT | TS_RIGHT };
enum { LAMP_OFF, LAMP_ON }; // frames of sprite_lamp; player 2's lit lamp follows

static struct game {
    duel duel;
    int timer;          // updates so far in the duel's phase
    int thought[BIKES]; // the move that each bot has last decided
    unsigned score[BIKES];
} game;

static const char *const victories[BIKES] = {"CYAN WINS", "ORANGE WINS"};

static void init(void) {
    game = (struct game){0};
    duel_line_up(&game.duel);
    ts_map_show(0, &map_arena);
    show_init();
    ts_pause_buttons(TS_SELECT);
}

static void banner(unsigned ink, const char *top, const char *bottom) {
    ts_sprite_draw(&sprite_banner, 0, 320 - SPRITE_BANNER_WIDTH, 126, 0);
    ts_sprite_draw(&sprite_banner, 0, 320, 126, TS_FLIP_H);
    ts_label(320, 136, ink | TS_CENTER, "%s", top);
    ts_label(320, 157, TS_WHITE | TS_SMALL | TS_CENTER, "%s", bottom);
}

static void score_round(void) {
    int winner = duel_round_winner(&game.duel);
    if (winner != NOBODY) { // a long ride is worth more, and so is a lead
        int lead = game.duel.bikes[winner].wins - game.duel.bikes[!winner].wins;
        game.score[winner] += WIN_SCORE * ts_max(lead, 1) + game.duel.moves;
        ts_score_submit(winner, game.score[winner]);
    }
}

static void give_verdict(void) {
    int winner = duel_round_winner(&game.duel);
    bool last_round = duel_champion(&game.duel) != NOBODY;
    if (winner == NOBODY) {
        banner(TS_WHITE, "DOUBLE CRASH", "Nobody scores");
        return;
    }
    banner(winner ? TS_YELLOW : TS_CYAN, victories[winner], last_round ? "the duel!" : "the round");
    if (game.timer == VERDICT_AT) {
        ts_sound_play(last_round ? &sound_win : &sound_score);
    }
}

static void after_crash(void) {
    int champion = duel_champion(&game.duel);
    if (game.timer < (champion == NOBODY ? WIPE_AT : GAME_OVER_AT)) {
        if (game.timer >= VERDICT_AT) {
            give_verdict();
        }
    } else if (champion != NOBODY) {
        ts_game_over(champion == 1 && ts_players() == 1 ? "GAME OVER" : victories[champion]);
    } else if (game.timer < WIPE_AT + WIPE_UPDATES) {
        show_wipe(game.timer - WIPE_AT);
    } else {
        duel_line_up(&game.duel);
        game.timer = 0;
    }
}

// A row of lamps for each player, which fills towards the middle.
static void draw_status(int player) {
    int away = player ? 1 : -1, wins = game.duel.bikes[player].wins;
    for (int i = 0; i < WINS_NEEDED; i++) {
        ts_sprite_draw(&sprite_lamp, i < wins ? LAMP_ON + player : LAMP_OFF,
                       320 + away * (296 - 14 * i), 32, 0);
    }
    int x = 320 + away * 38;
    ts_sprite_draw(&sprite_digits, 10 * player + (wins >= 10), x - 10, 24, 0);
    ts_sprite_draw(&sprite_digits, 10 * player + (wins >= 10 ? wins - 10 : wins), x + 10, 24, 0);
    ts_label(320 + away * 198, 11, TS_WHITE | TS_SMALL | TS_CENTER, "%s  %06u",
             player ? "ORANGE" : "CYAN", game.score[player]);
}

static void update(void) {
    duel *d = &game.duel;
    duel_phase before = d->phase;
    ts_pause_buttons(before == RIDING ? TS_START | TS_SELECT : TS_SELECT);

    unsigned pressed[BIKES];
    for (int player = 0; player < BIKES; player++) {
        pressed[player] = ts_pad_pressed(player, TS_ANY);
        if (before == WAITING && game.timer == 0) { // an arrow may be down already
            pressed[player] |= ts_pad_held(player, ARROWS);
        }
        if (pressed[player] & ARROWS && before != CRASHED) {
            ts_voice_set(ts_sound_play(&sound_tick), 64, player ? 64 : -64, TS_ONE);
        }
    }
    if (duel_update(d, pressed)) {
        show_move(d);
    }
    game.timer = d->phase == before ? game.timer + 1 : 0;

    show_bikes(d);
    if (d->phase == WAITING) {
        // The hint comes a moment later: lettering both lines at once takes half an update.
        banner(game.timer & 32 ? TS_WHITE : TS_YELLOW, "PRESS START",
               game.timer < 4 ? "" : "Point your bike first. 15 rounds win.");
    } else if (d->phase == CRASHED) {
        if (before == RIDING) {
            score_round();
        }
        after_crash();
    } else if (before == WAITING) {
        ts_sound_play(&sound_go);
    }
    draw_status(0);
    draw_status(1);
}

static unsigned bot(int player) {
    const duel *d = &game.duel;
    if (d->phase == WAITING) {
        game.thought[player] = -1;
        if (game.timer == BOT_PATIENCE / 4) {
            return (unsigned)TS_UP << ts_random(4);
        }
        return game.timer == BOT_PATIENCE && ts_demo() ? TS_START : 0; // a person starts the round
    }
    if (d->phase == CRASHED || game.thought[player] == d->moves) {
        return 0;
    }
    game.thought[player] = d->moves;
    int skill = ts_demo() ? WINS_NEEDED - 1 : d->bikes[!player].wins; // it learns from losing
    return way_button(bot_choose(d, player, skill)) & ~way_button(d->bikes[player].way);
}

const ts_game ts_this_game = {
    .init = init, .update = update, .bot = bot, .players = 2, .music = &music_neon};
