// Watches a native demo through the linker's --wrap. It ends the run if the scores stand still for
// too long, and otherwise sums it up.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "hal/hal.h"

enum { STUCK_UPDATES = 2 * 60 * 60 };

static unsigned long updates, last_rise, longest_wait, rises, games;
static uint32_t scores[2], best;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void __real_hal_pads_read(hal_pad pads[2]);
void __real_ts_score_submit(int player, uint32_t score);
void __real_ts_game_over(const char *message);

void __wrap_hal_pads_read(hal_pad pads[2]) {
    unsigned long wait = ++updates - last_rise;
    longest_wait = wait > longest_wait ? wait : longest_wait;
    if (wait > STUCK_UPDATES) {
        fprintf(stderr, "stuck: no score has risen since update %lu\n", last_rise);
        _Exit(EXIT_FAILURE);
    }
    __real_hal_pads_read(pads);
}

void __wrap_ts_score_submit(int player, uint32_t score) {
    if (score > scores[player & 1]) {
        rises++;
        last_rise = updates;
    }
    scores[player & 1] = score;
    best = score > best ? score : best;
    __real_ts_score_submit(player, score);
}

void __wrap_ts_game_over(const char *message) {
    games++;
    scores[0] = scores[1] = 0;
    __real_ts_game_over(message);
}
// NOLINTEND(bugprone-reserved-identifier)

__attribute__((destructor)) static void sum_up(void) {
    printf("%lu updates, %lu games, %lu rises in score to at most %u, at most %lu updates apart\n",
           updates, games, rises, best, longest_wait);
}
