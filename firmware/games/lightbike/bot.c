#include "bot.h"

enum { LEAD = 8 }; // it aims this many squares in front of the other bike

static ts_point left_of(ts_point way) {
    return (ts_point){way.y, -way.x};
}

static ts_point right_of(ts_point way) {
    return (ts_point){-way.y, way.x};
}

static ts_point along(ts_point from, ts_point way, int squares) {
    return (ts_point){from.x + way.x * squares, from.y + way.y * squares};
}

// The open squares in a line, up to `sight`.
static int run(const duel *d, ts_point from, ts_point way, int sight) {
    int squares = 0;
    for (ts_point at = along(from, way, 1); squares < sight && d->grid[at.y][at.x] == OPEN;
         at = along(at, way, 1)) {
        squares++;
    }
    return squares;
}

// How far it could ride that way, with one turn at the end.
static int freedom(const duel *d, ts_point from, ts_point way, int sight) {
    int first = run(d, from, way, sight);
    if (first == 0) {
        return 0;
    }
    ts_point end = along(from, way, first);
    return first + ts_max(run(d, end, left_of(way), sight), run(d, end, right_of(way), sight));
}

ts_point bot_choose(const duel *d, int player, int skill) {
    const bike *self = &d->bikes[player], *other = &d->bikes[!player];
    int sight = 6 + skill;
    int margin = 1 + ts_random(3); // how near it lets a wall come
    bool cornered = run(d, self->at, self->way, margin) < margin;
    bool threatened = ts_abs(other->at.x - self->at.x) + ts_abs(other->at.y - self->at.y) <= 3;
    bool hunting = ts_random(64) < 5 + skill / 2;
    bool dozing = ts_random(128) < WINS_NEEDED - skill;
    if (dozing || !(cornered || threatened || hunting)) {
        return self->way;
    }

    ts_point prey = along(other->at, other->way, LEAD);
    ts_point danger = along(other->at, other->way, 1);
    const ts_point choices[] = {self->way, left_of(self->way), right_of(self->way)};
    ts_point best = self->way;
    int best_merit = 0;
    for (int i = 0; i < TS_COUNT(choices); i++) {
        ts_point way = choices[i], next = along(self->at, way, 1);
        int merit = 4 * freedom(d, self->at, way, sight);
        if (next.x == danger.x && next.y == danger.y) {
            merit = ts_min(merit, 1);
        } else if (merit) {
            bool closer = way.x * (prey.x - self->at.x) + way.y * (prey.y - self->at.y) > 0;
            merit += (closer ? 12 : 0) + ts_random(3);
        }
        if (merit > best_merit) {
            best = way;
            best_merit = merit;
        }
    }
    return best;
}
