// Each player has a score, and the lives are shared. The status bar shows both, and the best
// score where there is no player 2.
#include "bouncer.h"

enum { LIVES_COLUMN = 12 };

team_state team;

static team_state shown;

void team_reset(void) {
    team = (team_state){.size = ts_players(), .lives = FIRST_LIVES};
}

void team_score(int who, int points) {
    team.scores[who] += points;
    ts_score_submit(who, team.scores[who]);
}

void team_begin_status(void) {
    ts_strip_show(1, 0x012);
    ts_text(TS_STRIP, 20, 0, TS_WHITE, "LEVEL %d", level + 1);
    ts_text(TS_STRIP, 30, 0, TS_GREY, "HI %06u", (unsigned)ts_score_best());
    shown = (team_state){.scores = {UINT32_MAX, UINT32_MAX}, .lives = -1};
}

void team_show_status(void) {
    for (int who = 0; who < team.size; who++) {
        if (shown.scores[who] != team.scores[who]) {
            shown.scores[who] = team.scores[who];
            ts_text(TS_STRIP, who ? 30 : 1, 0, who ? TS_RED : TS_CYAN, "%dP %06u", who + 1,
                    (unsigned)team.scores[who]);
        }
    }
    if (shown.lives != team.lives) {
        ts_cell_fill(TS_STRIP, LIVES_COLUMN, 0, team.lives, 1, ts_tile(&tiles_icons, 0));
        ts_cell_fill(TS_STRIP, LIVES_COLUMN + team.lives, 0, MOST_LIVES - team.lives, 1, TS_EMPTY);
        shown.lives = team.lives;
    }
}
