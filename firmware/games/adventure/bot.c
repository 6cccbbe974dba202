#include "bot.h"

#include <string.h>

#include "bells.h"
#include "bosses.h"
#include "bot_pastimes.h"
#include "hero.h"
#include "puzzles.h"
#include "quest.h"
#include "stage.h"
#include "story.h"
#include "tools.h"

enum { READING_UPDATES = 50, SETTLE_UPDATES = 20, STRIKING_DISTANCE = 26, RINGING_DISTANCE = 44 };

enum { SEARCH_PERCENT = 8 }; // of a frame

enum { GO, LEAVE, USE, TOOL, PUSH, FIGHT, PRESS, RING }; // the route's verbs

TS_PATH_AREA(96, 72); // the island, which is the largest map

static struct {
    int step, verb; // its row of the route, and what that says
    ts_point cell;
    unsigned button;
    int waited;   // updates since it did what the step says
    int visits;   // of the stage, as the step began
    int deeds;    // of the quest, as a pastime began
    bool playing; // at a pastime
    bool turned;  // it has reached the step's cell, and is turning or has turned
    bool swung;   // at a foe in its way, in the last update
    bool hushed;  // such a swing has begun a talk, as it is the same button, so it makes no more
    unsigned clock, held;
} bot;

static int index_of(const char *word, const char *const *words, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(words[i], word) == 0) {
            return i;
        }
    }
    ts_stop("route.csv: \"%s\" is no verb or button", word);
}

static void read_step(void) {
    static const char *const VERBS[] = {"go",   "leave", "use",   "tool",
                                        "push", "fight", "press", "ring"};
    static const char *const BUTTONS[] = {"a",  "b",    "select", "start",
                                          "up", "down", "left",   "right"};
    const table_route_row *row = &table_route[bot.step];
    bot.verb = index_of(row->verb, VERBS, TS_COUNT(VERBS));
    bot.cell = (ts_point){row->column, row->row};
    bot.button = *row->button ? 1U << index_of(row->button, BUTTONS, TS_COUNT(BUTTONS)) : 0;
}

void bot_begin(void) {
    memset(&bot, 0, sizeof bot);
    ts_path_effort(SEARCH_PERCENT);
    read_step();
}

// ---- The pad

static unsigned button_for(ts_point step) {
    return step.x > 0 ? TS_RIGHT : step.x < 0 ? TS_LEFT : step.y > 0 ? TS_DOWN : step.y ? TS_UP : 0;
}

static unsigned tap(unsigned button) {
    return button & ~bot.held;
}

static unsigned face_and_tap(ts_point step, unsigned button) {
    return point_is(step, hero_facing()) ? tap(button) : button_for(step);
}

// ---- Getting about

// Returns 0 once she is in the middle of that cell, or while no way is known.
static unsigned walk_to(ts_point cell) {
    ts_point at = hero_position();
    if (point_is(cell_at(at), cell)) {
        bool centred = point_distance(at, cell_middle(cell)) <= 3;
        return centred ? 0 : button_for(point_towards(at, cell_middle(cell)));
    }
    ts_point next;
    ts_path_step(cell_at(at), cell, &next);
    return button_for(point_add(next, cell_at(at), -1));
}

// ---- Fighting

static int distance_to(const ts_object *object) {
    return point_distance(hero_position(), ts_object_position(object));
}

static ts_object *nearest_foe(void) {
    ts_object *nearest = NULL;
    for (ts_object *foe = ts_object_first(FOES); foe; foe = ts_object_next(foe)) {
        if (spot_of(foe)->role != &role_urchin &&
            (!nearest || distance_to(foe) < distance_to(nearest))) {
            nearest = foe;
        }
    }
    return nearest;
}

static unsigned swing_at(const ts_object *foe) {
    return face_and_tap(point_towards(hero_position(), ts_object_position(foe)), TS_A);
}

static bool can_strike(const ts_object *foe) {
    ts_point way = point_add(ts_object_position(foe), hero_position(), -1);
    int extra = foe->box.width / 2 - 5;
    return distance_to(foe) < STRIKING_DISTANCE + extra &&
           ts_min(ts_abs(way.x), ts_abs(way.y)) < 15 + extra;
}

static unsigned close_with(const ts_object *foe) {
    ts_point at = ts_object_position(foe);
    unsigned way = walk_to(cell_at(at));
    return way ? way : button_for(point_towards(hero_position(), at));
}

static unsigned hunt(const ts_object *foe) {
    if (actor_of(foe)->guarded && distance_to(foe) < RINGING_DISTANCE) {
        return quest.tool == ITEMS_HANDBELL ? tap(TS_B) : 0;
    }
    return can_strike(foe) ? swing_at(foe) : close_with(foe);
}

// Lights the first brazier from two cells below, and waits there.
static unsigned lure_moth(void) {
    spot *brazier = spot_next(NULL, &role_brazier);
    ts_point post = point_add(spot_cell(brazier), (ts_point){0, 2}, 1);
    if (!point_is(cell_at(hero_position()), post)) {
        return walk_to(post);
    }
    return brazier_is_lit(brazier) ? 0 : face_and_tap((ts_point){0, -1}, TS_B);
}

// Keeps moving across the front of the room, and runs in with a keg when the crab is winded.
static unsigned upset_crab(const ts_object *crab) {
    if (boss_is_winded(crab)) {
        return keg_is_burning() ? 0 : distance_to(crab) < 34 ? tap(TS_B) : close_with(crab);
    }
    ts_point corner = cell_at((ts_point){stage_room()->area.x, stage_room()->area.y});
    return walk_to(point_add(corner, (ts_point){bot.clock & 128 ? 3 : 16, 10}, 1));
}

static unsigned daze_eel(const ts_object *eel) {
    return distance_to(eel) >= RINGING_DISTANCE ? close_with(eel)
           : boss_is_winded(eel)                ? tap(TS_B)
                                                : 0;
}

static unsigned fight(void) {
    ts_object *boss = boss_awake();
    if (boss && !boss_is_helpless(boss)) {
        const role *own = spot_of(boss)->role;
        return own == &role_moth   ? lure_moth()
               : own == &role_crab ? upset_crab(boss)
                                   : daze_eel(boss);
    }
    return nearest_foe() ? hunt(nearest_foe()) : 0;
}

// ---- The route. Each verb returns the buttons to hold, and calls next_step when it is done.

static unsigned next_step(void) {
    if (*table_route[bot.step].note) {
        ts_log("%s", table_route[bot.step].note);
    }
    if (++bot.step < TABLE_ROUTE_COUNT) {
        read_step();
    }
    bot.waited = 0;
    bot.turned = bot.hushed = false;
    bot.visits = stage_visits();
    return 0;
}

static unsigned settle(void) {
    bool busy = keg_is_burning() || blocks_are_moving();
    return ++bot.waited > SETTLE_UPDATES && !busy ? next_step() : 0;
}

static bool has_arrived(ts_point cell) {
    return point_distance(hero_position(), cell_middle(cell)) <= 3;
}

static unsigned act_at(ts_point cell, unsigned side, unsigned button) {
    if (bot.waited > 0) {
        return settle();
    }
    // Turning takes her a step that way, which is no reason to walk back.
    bool has_turned = button_for(hero_facing()) == side && bot.turned;
    bot.turned = has_turned || has_arrived(cell);
    if (!bot.turned || !point_is(cell_at(hero_position()), cell)) {
        bot.turned = false;
        return walk_to(cell);
    }
    if (button_for(hero_facing()) != side) {
        return side;
    }
    bot.waited = tap(button) != 0;
    return tap(button);
}

static unsigned push_from(ts_point cell, unsigned side) {
    if (blocks_are_moving()) {
        bot.waited = 1;
        return 0;
    }
    if (bot.waited > 0) {
        return next_step();
    }
    return point_is(cell_at(hero_position()), cell) ? side : walk_to(cell);
}

static unsigned ring_peal(void) {
    if (!peal_next()) {
        return 0;
    }
    ts_point below = point_add(spot_cell(peal_next()), (ts_point){0, 1}, 1);
    return point_distance(hero_position(), cell_middle(below)) <= 5
               ? face_and_tap((ts_point){0, -1}, TS_A)
               : walk_to(below);
}

static unsigned follow(void) {
    if (bot.verb == FIGHT || bot.verb == RING) {
        return room_is_solved(stage_room()) ? settle() : bot.verb == RING ? ring_peal() : fight();
    }
    ts_object *foe = nearest_foe();
    bot.swung = foe && can_strike(foe) && !actor_of(foe)->guarded && !boss_awake() &&
                bot.waited == 0 && !bot.hushed;
    if (bot.swung) {
        return swing_at(foe);
    }
    switch (bot.verb) {
    case GO:
        return has_arrived(bot.cell) ? next_step() : walk_to(bot.cell);
    case LEAVE:
        return stage_visits() != bot.visits ? next_step() : walk_to(bot.cell);
    case PUSH:
        return push_from(bot.cell, bot.button);
    default:
        return act_at(bot.cell, bot.button, bot.verb == TOOL ? TS_B : TS_A);
    }
}

static unsigned decide(void) {
    if (story_is_talking() || bot.step == TABLE_ROUTE_COUNT) {
        bot.hushed |= bot.swung;
        return bot.clock % READING_UPDATES == 0 ? TS_A : 0;
    }
    if (bot_is_at_pastime()) {
        bot.deeds = bot.playing ? bot.deeds : quest.deeds;
        bot.playing = true;
        return bot_pastime_buttons();
    }
    if (bot.playing) {
        bot.playing = false;
        bot.waited = quest.deeds > bot.deeds; // or else it tries again
    }
    if (bot.verb == PRESS) {
        unsigned button = bot.button;
        return ++bot.waited < SETTLE_UPDATES ? 0 : next_step() | button;
    }
    if (ts_scene_depth() > 0) { // a menu has opened, which the next step will work
        return bot.waited > 0 ? next_step() : 0;
    }
    if (!stage_is_playing() || !hero_is_free()) {
        return 0;
    }
    if (bot.visits == 0) {
        bot.visits = stage_visits();
    }
    return follow();
}

unsigned bot_buttons(int player) {
    (void)player;
    bot.clock++;
    bot.held = decide();
    return bot.held;
}
