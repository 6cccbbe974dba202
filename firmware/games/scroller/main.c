#include "scroller.h"

static void begin(void) {
    team_begin();
    progress_load();
    bot_rest();
    if (ts_demo()) {
        level_go(ts_random(LEVELS));
    } else {
        ts_scene_go(&atlas_scene);
    }
}

const ts_game ts_this_game = {
    .init = begin,
    .doubled = true,
    .players = 2,
    .bot = bot_buttons,
    .music = &music_meadow,
};
