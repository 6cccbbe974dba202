#include "kalah.h"

enum { BEYOND_ANY_LEAD = 100 };

kalah kalah_begin(void) {
    kalah game = {0};
    for (int pit = 0; pit < KALAH_PITS; pit++) {
        game.pits[pit] = game.pits[KALAH_SIDE + pit] = KALAH_SHELLS;
    }
    return game;
}

void kalah_lift(kalah *game, int pit) {
    game->last = game->mover * KALAH_SIDE + pit;
    game->in_hand = game->pits[game->last];
    game->pits[game->last] = 0;
}

static void move_to_store(kalah *game, int pit, int player) {
    game->pits[kalah_store(player)] += game->pits[pit];
    game->pits[pit] = 0;
}

static bool is_bare(const kalah *game, int player) {
    for (int pit = player * KALAH_SIDE; pit < kalah_store(player); pit++) {
        if (game->pits[pit] > 0) {
            return false;
        }
    }
    return true;
}

static void end_move(kalah *game) {
    int last = game->last;
    int store = kalah_store(game->mover);
    int opposite = 2 * KALAH_PITS - last;
    bool is_own_pit = last >= store - KALAH_PITS && last < store;
    if (is_own_pit && game->pits[last] == 1 && game->pits[opposite] > 0) {
        move_to_store(game, last, game->mover);
        move_to_store(game, opposite, game->mover);
    }
    game->mover ^= last != store;
    game->over = is_bare(game, 0) || is_bare(game, 1);
    for (int pit = 0; pit < KALAH_PITS && game->over; pit++) {
        move_to_store(game, pit, 0);
        move_to_store(game, KALAH_SIDE + pit, 1);
    }
}

void kalah_sow(kalah *game) {
    do {
        game->last = game->last + 1 < 2 * KALAH_SIDE ? game->last + 1 : 0;
    } while (game->last == kalah_store(!game->mover));
    game->pits[game->last]++;
    if (--game->in_hand == 0) {
        end_move(game);
    }
}

int kalah_lead(const kalah *game, int player) {
    return game->pits[kalah_store(player)] - game->pits[kalah_store(!player)];
}

// ---- Thinking

static bool can_lift(const kalah *game, int pit) {
    return game->pits[game->mover * KALAH_SIDE + pit] > 0;
}

// The mover's lead once this pit has been played, and then so many more of the best moves. Leads
// outside `low` to `high` cannot matter to the caller, which lets the search stop early.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the foresight
static int merit_of(const kalah *game, int pit, int foresight, int low, int high) {
    kalah next = *game;
    kalah_lift(&next, pit);
    while (next.in_hand > 0) {
        kalah_sow(&next);
    }
    if (foresight == 0 || next.over) {
        return kalah_lead(&next, game->mover);
    }
    bool again = next.mover == game->mover;
    int best = again ? low : -high;
    int enough = again ? high : -low;
    for (int reply = KALAH_PITS - 1; reply >= 0 && best < enough; reply--) {
        if (can_lift(&next, reply)) {
            int merit = merit_of(&next, reply, foresight - 1, best, enough);
            best = ts_max(best, merit);
        }
    }
    return again ? best : -best;
}

int kalah_think(kalah_thought *thought, const kalah *game) {
    if (thought->tried == KALAH_PITS) {
        return thought->best;
    }
    int pit = thought->tried++;
    if (can_lift(game, pit)) {
        int lead = merit_of(game, pit, thought->foresight, -BEYOND_ANY_LEAD, BEYOND_ANY_LEAD);
        int merit = (BEYOND_ANY_LEAD + lead) * 8 + ts_random(8); // chance parts equal moves
        if (merit > thought->merit) {
            thought->merit = merit;
            thought->best = pit;
        }
    }
    return -1;
}
