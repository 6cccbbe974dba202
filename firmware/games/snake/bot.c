#include "bot.h"

enum { FORESIGHT_MAX = 28 };

static const struct {
    int daydreams; // steps in 16 in which it forgets the fruit and goes straight on
    int foresight; // it sees that a pocket is a dead end if it has fewer spots than this
} skills[LEVELS] = {{13, 1}, {11, 2}, {9, 4}, {7, 8}, {5, 12}, {4, 20}, {2, FORESIGHT_MAX}};

// Counts the free spots that can be reached from one, up to `enough`.
static int room_at(const garden *g, spot start, int enough) {
    uint32_t seen[COLUMNS] = {0}; // a bit for each row
    spot found[FORESIGHT_MAX + 3] = {start};
    int count = 1;
    seen[start.column] = 1U << start.row;
    for (int i = 0; i < count && count < enough; i++) {
        for (heading way = EAST; way <= NORTH; way++) {
            spot next = spot_ahead(found[i], way);
            if (!garden_blocked(g, next) && !(seen[next.column] >> next.row & 1)) {
                seen[next.column] |= 1U << next.row;
                found[count++] = next;
            }
        }
    }
    return ts_min(count, enough);
}

heading bot_choose(const garden *g, int player, int level) {
    segment head = g->snakes[player].body[0];
    spot rival = g->snakes[!player].body[0].at;
    spot goal = garden_nearest_fruit(g, head.at)->at;
    bool dreaming = ts_random(16) < skills[level].daydreams;

    static const int turns[] = {0, 1, 3}; // straight on wins a tie
    heading best = head.heading;
    int best_merit = INT32_MIN;
    for (int i = 0; i < TS_COUNT(turns); i++) {
        heading way = (head.heading + turns[i]) & 3;
        spot next = spot_ahead(head.at, way);
        if (garden_blocked(g, next)) {
            continue;
        }
        int merit = 16 * room_at(g, next, skills[level].foresight);
        merit -= spot_distance(next, rival) == 1 ? 8 : 0; // the other head may go there too
        merit -= dreaming ? 0 : spot_distance(next, goal);
        if (merit > best_merit) {
            best = way;
            best_merit = merit;
        }
    }
    return best;
}
