#include "bot_pastimes.h"

#include "cockles.h"
#include "fishing.h"
#include "quest.h"

enum { READING_UPDATES = 90, CHOOSING_UPDATES = 12, FORESIGHT = 3 };

static int waited;

static unsigned after(int updates, unsigned button) {
    waited = waited < updates ? waited + 1 : 0;
    return waited == 0 ? button : 0;
}

static const swimmer *fish_wanted(const angling *view) {
    for (int i = 0; i < FISHING_SWIMMERS; i++) {
        if (quest.longest[view->swimmers[i].kind] == 0) {
            return &view->swimmers[i];
        }
    }
    return NULL;
}

// It leaves once it sees no kind that is new.
static unsigned fish(const angling *view) {
    const swimmer *wanted = fish_wanted(view);
    switch (view->phase) {
    case ANGLE_WAITING: {
        int below = wanted ? wanted->depth - ts_whole(view->depth) : 0;
        return !wanted ? TS_B : below > 0 ? TS_DOWN : below < 0 ? TS_UP : 0;
    }
    case ANGLE_BITE:
        return TS_A;
    case ANGLE_FIGHT:
        return !view->pulling && view->tension < FISHING_SNAP * 3 / 4 ? TS_A : 0;
    case ANGLE_OVER:
        return after(READING_UPDATES, TS_A);
    default:
        return 0;
    }
}

static unsigned play_cockles(const cockles_table *view) {
    static kalah_thought thought;
    const kalah *game = &view->game;
    if (game->over || game->mover != 0 || game->in_hand > 0) {
        thought = (kalah_thought){0};
        return game->over ? after(READING_UPDATES, TS_A) : 0;
    }
    thought.foresight = FORESIGHT;
    int pit = kalah_think(&thought, game);
    if (pit < 0) {
        return 0;
    }
    unsigned button = pit > view->cursor ? TS_RIGHT : pit < view->cursor ? TS_LEFT : TS_A;
    return after(CHOOSING_UPDATES, button);
}

bool bot_is_at_pastime(void) {
    return fishing_view() || cockles_view();
}

unsigned bot_pastime_buttons(void) {
    return fishing_view() ? fish(fishing_view()) : play_cockles(cockles_view());
}
