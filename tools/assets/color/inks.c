// The problem is NP-hard. A greedy pass gives a first answer, and annealing then looks for better.
#include "tools/assets/color/inks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Moves to try for each set: when the art does not fit yet, and when that would only save a
// palette.
enum { MOVES_TO_FIT = 12000, MOVES_TO_SAVE = 1000, MAX_MOVES = 3000000 };

enum { MOST_COMPARED = 4096 }; // keeps the time for a huge map in proportion to its size

// How to anneal. A cost on every colour, and not just on the overflow, draws related sets together;
// some art needs that, and some is led astray by it, so the tempers are tried in turn.
typedef struct {
    double color_cost;
    double first_heat, last_heat;
} temper;

static const temper tempers[] = {{0.25, 0.4, 0.1}, {0.1, 0.4, 0.2}, {0, 0.3, 0.15}};

// `a` and `b` in one palette. The count says how many colours that takes, even if it is too many.
static inks joined(const inks *a, const inks *b) {
    inks both = *a;
    for (int i = 0; i < b->count; i++) {
        bool known = false;
        for (int k = 0; k < a->count; k++) {
            known |= a->color[k] == b->color[i];
        }
        if (!known && both.count++ < PALETTE_INKS) {
            both.color[both.count - 1] = b->color[i];
        }
    }
    return both;
}

static int by_falling_count(const void *a, const void *b) {
    int more = ((const inks *)b)->count - ((const inks *)a)->count;
    return more ? more : memcmp(a, b, sizeof(shade[PALETTE_INKS]));
}

// A set is part of another only if the other's signature has every bit of its own.
static uint64_t signature_of(const inks *set) {
    uint64_t signature = 0;
    for (int i = 0; i < set->count; i++) {
        signature |= 1ULL << (set->color[i] * 0x9E3779B1U >> 26);
    }
    return signature;
}

// Keeps the sets that are not part of another, largest first, and returns how many they are.
static size_t keep_largest(job *j, inks *sets, size_t count) {
    qsort(sets, count, sizeof *sets, by_falling_count);
    uint64_t *signatures = job_alloc(j, count, sizeof *signatures);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t signature = signature_of(&sets[i]);
        bool is_part = false;
        for (size_t k = kept > MOST_COMPARED ? kept - MOST_COMPARED : 0; k < kept && !is_part;
             k++) {
            is_part =
                !(signature & ~signatures[k]) && joined(&sets[k], &sets[i]).count == sets[k].count;
        }
        if (!is_part) {
            signatures[kept] = signature;
            sets[kept++] = sets[i];
        }
    }
    return kept;
}

// How much it speaks for putting `set` in a palette that `has` so many colours: those that they
// share, rare ones most, against those that it would add. It is -INFINITY if they do not fit.
static double kinship(const bool *has, int size, const inks *set, const float *rarity) {
    double all = 0;
    double added = 0;
    for (int i = 0; i < set->count; i++) {
        size += !has[set->color[i]];
        if (size > PALETTE_INKS) {
            return -INFINITY;
        }
        all += rarity[set->color[i]];
        added += has[set->color[i]] ? 0 : rarity[set->color[i]];
    }
    return added == 0 ? INFINITY : (all - added) / added - 0.001 * added;
}

// Starts a palette with the first set, and adds its closest kin while any fit.
static inks fill_palette(const inks *sets, size_t count, bool *placed, const float *rarity) {
    inks palette = {0};
    bool has[SHADES] = {0};
    for (size_t next = 0; next < count;) {
        palette = joined(&palette, &sets[next]);
        for (int i = 0; i < palette.count; i++) {
            has[palette.color[i]] = true;
        }
        placed[next] = true;
        next = count;
        double closest = -INFINITY;
        for (size_t i = 0; i < count; i++) {
            double kin = placed[i] ? -INFINITY : kinship(has, palette.count, &sets[i], rarity);
            if (kin == INFINITY) {
                placed[i] = true;
            } else if (kin > closest) {
                closest = kin;
                next = i;
            }
        }
    }
    return palette;
}

// Fills one palette at a time, for the largest set that is left.
static int pack_greedily(const inks *sets, size_t count, inks *packed) {
    float rarity[SHADES] = {0};
    for (const inks *set = sets; set < sets + count; set++) {
        for (int i = 0; i < set->count; i++) {
            rarity[set->color[i]]++;
        }
    }
    for (int rgb = 0; rgb < SHADES; rgb++) {
        rarity[rgb] = logf(((float)count + 1) / MAX(rarity[rgb], 1));
    }
    g_autofree bool *placed = g_new0(bool, count);
    int used = 0;
    for (size_t first = 0; first < count && used <= MAX_STREAMED_PALETTES; first++) {
        if (!placed[first]) {
            packed[used++] = fill_palette(sets + first, count - first, placed + first, rarity);
        }
    }
    return used;
}

// Sets shared out among a fixed number of palettes, which may overflow for now.
typedef struct {
    uint16_t users[MAX_PALETTES][SHADES]; // the sets in a palette that have a colour
    int size[MAX_PALETTES];
    int overflow;
    int colors; // the sum of the sizes
} sharing;

// Adds a set to a palette or, with a change of -1, takes it out.
static void share(sharing *s, const inks *set, int palette, int change) {
    int before = s->size[palette];
    for (int i = 0; i < set->count; i++) {
        uint16_t *users = &s->users[palette][set->color[i]];
        s->size[palette] += (*users + change > 0) - (*users > 0);
        *users = (uint16_t)(*users + change);
    }
    s->colors += s->size[palette] - before;
    s->overflow += MAX(s->size[palette], PALETTE_INKS) - MAX(before, PALETTE_INKS);
}

static double cost_of(const sharing *s, temper t) {
    return t.color_cost * s->colors + s->overflow;
}

static bool anneal(job *j, const inks *sets, size_t count, int palette_count, long moves, temper t,
                   GRand *random, inks *palettes) {
    sharing *s = job_alloc(j, 1, sizeof *s);
    int *home = job_alloc(j, count, sizeof *home);
    for (size_t i = 0; i < count; i++) {
        home[i] = g_rand_int_range(random, 0, palette_count);
        share(s, &sets[i], home[i], 1);
    }
    for (long move = 0; move < moves && s->overflow; move++) {
        double heat = t.first_heat + (t.last_heat - t.first_heat) * (double)move / (double)moves;
        int i = g_rand_int_range(random, 0, (gint32)count);
        int to = g_rand_int_range(random, 0, palette_count);
        double before = cost_of(s, t);
        share(s, &sets[i], home[i], -1);
        share(s, &sets[i], to, 1);
        double gain = before - cost_of(s, t);
        if (gain >= 0 || g_rand_double(random) < exp(gain / heat)) {
            home[i] = to;
        } else {
            share(s, &sets[i], to, -1);
            share(s, &sets[i], home[i], 1);
        }
    }
    if (s->overflow) {
        return false;
    }
    memset(palettes, 0, MAX_PALETTES * sizeof *palettes);
    for (size_t i = 0; i < count; i++) {
        palettes[home[i]] = joined(&palettes[home[i]], &sets[i]);
    }
    return true;
}

// No packing can do with fewer: all the colours need room, and some sets can never share.
static int least_possible(const inks *sets, size_t count) {
    bool seen[SHADES] = {0};
    int colors = 0;
    const inks *loners[MAX_PALETTES + 1];
    int loner_count = 0;
    for (const inks *set = sets; set < sets + count; set++) {
        for (int i = 0; i < set->count; i++) {
            colors += !seen[set->color[i]];
            seen[set->color[i]] = true;
        }
        bool alone = loner_count <= MAX_PALETTES;
        for (int k = 0; k < loner_count && alone; k++) {
            alone = joined(loners[k], set).count > PALETTE_INKS;
        }
        if (alone) {
            loners[loner_count++] = set;
        }
    }
    return MAX(ceil_div(colors, PALETTE_INKS), loner_count);
}

int inks_pack(job *j, inks *sets, size_t count, int limit, inks *palettes) {
    count = keep_largest(j, sets, count);
    inks *packed = job_alloc(j, count, sizeof *packed);
    int fewest = pack_greedily(sets, count, packed);
    memcpy(palettes, packed, (size_t)MIN(fewest, limit) * sizeof *packed);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int least = least_possible(sets, count);
    size_t failures = 0;
    while (limit <= MAX_PALETTES && MIN(fewest - 1, limit) >= MAX(least, 1)) {
        int aim = MIN(fewest - 1, limit);
        bool within_reach = fewest > limit && fewest <= 2 * limit + 2;
        long moves = MIN((long)count * (within_reach ? MOVES_TO_FIT : MOVES_TO_SAVE), MAX_MOVES);
        if (anneal(j, sets, count, aim, moves, tempers[failures], random, palettes)) {
            fewest = aim;
        } else if (!within_reach || ++failures == G_N_ELEMENTS(tempers)) {
            break;
        }
    }
    return fewest;
}
