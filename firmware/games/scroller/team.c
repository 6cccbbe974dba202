// Each player has a score and hearts. Lives and coins are shared.
#include "scroller.h"

enum { COIN_POINTS = 10, MOST_LIVES = 9 };

team_state team;

void team_begin(void) {
    team = (team_state){.size = ts_players(), .lives = FIRST_LIVES};
}

void team_score(int who, int points) {
    team.players[who].score += points;
    ts_score_submit(who, team.players[who].score);
}

void team_take_coin(int who) {
    team_score(who, COIN_POINTS);
    level.coins++;
    if (++team.coins < COINS_FOR_A_LIFE) {
        ts_sound_play(&sound_coin);
        return;
    }
    team.coins = 0;
    team.lives = ts_min(team.lives + 1, MOST_LIVES);
    ts_sound_play(&sound_powerup);
}
