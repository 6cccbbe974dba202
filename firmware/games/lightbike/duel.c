#include "duel.h"

#include <string.h>

enum {
    START_INSET = 14, // from the side walls
    SPEED_FIRST = TS_FIXED(0.24),
    SPEED_PER_WIN = TS_FIXED(0.006), // by either player
    SPEED_PER_MOVE = TS_FIXED(0.0003),
    SPEED_MAX = TS_FIXED(0.5),
};

static const ts_point ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

unsigned way_button(ts_point way) {
    return way.x ? (way.x > 0 ? TS_RIGHT : TS_LEFT) : (way.y > 0 ? TS_DOWN : TS_UP);
}

void duel_line_up(duel *d) {
    memset(d->grid, RIM, sizeof d->grid);
    for (int y = FLOOR_TOP; y < FLOOR_BOTTOM; y++) {
        memset(&d->grid[y][FLOOR_LEFT], OPEN, FLOOR_RIGHT - FLOOR_LEFT);
    }
    for (int player = 0; player < BIKES; player++) {
        bike *b = &d->bikes[player];
        b->at.x = player ? FLOOR_RIGHT - 1 - START_INSET : FLOOR_LEFT + START_INSET;
        b->at.y = (FLOOR_TOP + FLOOR_BOTTOM) / 2;
        b->way = b->turn = (ts_point){player ? -1 : 1, 0};
        b->crashed = false;
        d->grid[b->at.y][b->at.x] = CYAN_WALL + player;
    }
    d->phase = WAITING;
    d->moves = 0;
    d->progress = 0;
}

ts_fixed duel_speed(const duel *d) {
    int wins = d->bikes[0].wins + d->bikes[1].wins;
    return ts_min(SPEED_FIRST + wins * SPEED_PER_WIN + d->moves * SPEED_PER_MOVE, SPEED_MAX);
}

// A waiting bike may face any way. A moving one refuses the way back along its last move, however
// many presses lead there.
static void steer(bike *b, unsigned pressed, bool waiting) {
    for (const ts_point *way = ways; way < ways + TS_COUNT(ways); way++) {
        if (!(pressed & way_button(*way))) {
            continue;
        }
        if (waiting) {
            b->way = b->turn = *way;
        } else if (way->x != -b->way.x || way->y != -b->way.y) {
            b->turn = *way;
        }
    }
}

static void move(duel *d) {
    ts_point to[BIKES];
    for (int player = 0; player < BIKES; player++) {
        bike *b = &d->bikes[player];
        b->way = b->turn;
        to[player] = (ts_point){b->at.x + b->way.x, b->at.y + b->way.y};
    }
    bool same_square = to[0].x == to[1].x && to[0].y == to[1].y;
    for (int player = 0; player < BIKES; player++) {
        bike *b = &d->bikes[player];
        uint8_t *square = &d->grid[to[player].y][to[player].x];
        b->crashed = same_square || *square != OPEN;
        if (b->crashed) {
            d->phase = CRASHED;
        } else {
            b->at = to[player];
            *square = CYAN_WALL + player;
        }
    }
    d->moves++;
    if (duel_round_winner(d) != NOBODY) {
        d->bikes[duel_round_winner(d)].wins++;
    }
}

bool duel_update(duel *d, const unsigned pressed[BIKES]) {
    if (d->phase == CRASHED) {
        return false;
    }
    for (int player = 0; player < BIKES; player++) {
        steer(&d->bikes[player], pressed[player], d->phase == WAITING);
    }
    if (d->phase == WAITING) {
        d->phase = (pressed[0] | pressed[1]) & TS_START ? RIDING : WAITING;
        return false;
    }
    d->progress += duel_speed(d);
    if (d->progress < TS_ONE) {
        return false;
    }
    d->progress -= TS_ONE;
    move(d);
    return true;
}

int duel_round_winner(const duel *d) {
    return d->bikes[0].crashed == d->bikes[1].crashed ? NOBODY : d->bikes[0].crashed;
}

int duel_champion(const duel *d) {
    for (int player = 0; player < BIKES; player++) {
        if (d->bikes[player].wins >= WINS_NEEDED) {
            return player;
        }
    }
    return NOBODY;
}
