#include "garden.h"

static void block(garden *g, spot at, bool blocked) {
    g->blocked[at.row][at.column] = blocked;
}

static fruit *fruit_at(garden *g, spot at) {
    for (fruit *f = g->fruits; f < g->fruits + FRUITS; f++) {
        if (spot_distance(f->at, at) == 0) {
            return f;
        }
    }
    return NULL;
}

static void grow_fruit(garden *g, fruit *f) {
    spot at;
    do {
        at = (spot){ts_random(COLUMNS), ts_random(ROWS)};
    } while (garden_blocked(g, at) || fruit_at(g, at));
    bool golden = ts_random(8) == 0;
    *f = (fruit){at, golden ? GOLDEN_WORTH : 1, golden ? FRUIT_STEPS / 2 : FRUIT_STEPS};
}

void garden_begin(garden *g, const spot heads[SNAKES]) {
    for (int i = 0; i < SNAKES; i++) {
        heading way = i == 0 ? EAST : WEST;
        spot at = heads[i];
        g->snakes[i] = (snake){.length = START_LENGTH};
        for (int k = 0; k < START_LENGTH; k++, at = spot_ahead(at, way ^ 2)) {
            g->snakes[i].body[k] = (segment){.at = at, .heading = way};
            block(g, at, true);
        }
    }
    for (int i = 0; i < FRUITS; i++) {
        grow_fruit(g, &g->fruits[i]);
    }
}

void snake_turn(snake *s, heading way) {
    heading last = s->turn_count ? s->turns[s->turn_count - 1] : s->body[0].heading;
    bool sideways = (way ^ last) & 1;
    if (sideways && s->turn_count < TS_COUNT(s->turns)) {
        s->turns[s->turn_count++] = way;
    }
}

static segment next_head(snake *s) {
    heading way = s->body[0].heading;
    if (s->turn_count) {
        way = s->turns[0];
        s->turns[0] = s->turns[1];
        s->turn_count--;
    }
    return (segment){.at = spot_ahead(s->body[0].at, way), .heading = way};
}

static void advance(garden *g, snake *s, segment head) {
    if (s->to_grow) {
        s->to_grow--;
        s->length++;
    }
    for (int k = s->length - 1; k > 0; k--) {
        s->body[k] = s->body[k - 1];
    }
    s->body[0] = head;
    block(g, head.at, true);

    fruit *f = fruit_at(g, head.at);
    if (f) {
        s->body[0].full = true;
        s->meal = f->worth;
        s->apples += f->worth;
        s->to_grow += GROWTH * f->worth;
        f->steps = 0;
    }
}

static outcome judge(const snake *first, const snake *second) {
    bool crash = first->crashed || second->crashed;
    bool first_wins = crash ? second->crashed : first->apples >= APPLES_TO_WIN;
    bool second_wins = crash ? first->crashed : second->apples >= APPLES_TO_WIN;
    if (first_wins) {
        return second_wins ? DRAWN : FIRST_WINS;
    }
    return second_wins ? SECOND_WINS : UNDECIDED;
}

outcome garden_step(garden *g) {
    segment heads[SNAKES];
    for (int i = 0; i < SNAKES; i++) { // tails leave first, so a head may follow close behind one
        snake *s = &g->snakes[i];
        heads[i] = next_head(s);
        block(g, s->body[s->length - 1].at, s->to_grow > 0);
    }
    bool head_on = spot_distance(heads[0].at, heads[1].at) == 0;
    for (int i = 0; i < SNAKES; i++) {
        snake *s = &g->snakes[i];
        s->meal = 0;
        s->crashed = head_on || garden_blocked(g, heads[i].at);
        if (!s->crashed) {
            advance(g, s, heads[i]);
        }
    }
    for (fruit *f = g->fruits; f < g->fruits + FRUITS; f++) {
        if (--f->steps <= 0) {
            grow_fruit(g, f);
        }
    }
    return judge(&g->snakes[0], &g->snakes[1]);
}

const fruit *garden_nearest_fruit(const garden *g, spot from) {
    const fruit *nearest = g->fruits;
    for (const fruit *f = g->fruits + 1; f < g->fruits + FRUITS; f++) {
        if (spot_distance(from, f->at) < spot_distance(from, nearest->at)) {
            nearest = f;
        }
    }
    return nearest;
}
