// One level: serves, lost pearls, and the clear.
#include "bouncer.h"

enum { NAME_UPDATES = 120, MOURNING_UPDATES = 70, PARTY_UPDATES = 130, CLEAR_POINTS = 1000 };
enum { STALLED_UPDATES = 15 * 60 };

static const ts_map *const maps[LEVELS] = {
    &map_shelf, &map_angelfish, &map_temple, &map_crab, &map_jellyfish, &map_vault,
};

TS_OBJECT_POOL(80, object_data);
TS_MAP_CHANGES(240);

int level;

static enum { PLAYING, MOURNING, CLEARED } phase;
static int countdown;
static int server;  // two players take turns
static int stalled; // updates since the total score changed
static uint32_t last_total;
static char name[24];

bool level_in_play(void) {
    return phase == PLAYING;
}

static void serve(void) {
    for (int who = 0; who < team.size; who++) {
        paddle_give(who, NO_GIFT);
    }
    server = team.size == 2 ? !server : 0;
    TS_ASSERT(pearl_serve(server));
    phase = PLAYING;
    stalled = 0;
}

static void load_sheets(void) {
    static const ts_sheet *const sheets[] = {
        &sprite_blue_paddle, &sprite_red_paddle, &sprite_cannon, &sprite_bolt,
        &sprite_pearl,       &sprite_gift,       &sprite_shard,  &sprite_burst,
    };
    for (int i = 0; i < TS_COUNT(sheets); i++) {
        ts_sheet_load(sheets[i]);
    }
}

static void init(void) {
    ts_map_show(TEMPLE, maps[level]);
    ts_property_text(ts_map_properties(), "name", name, sizeof name);
    team_begin_status();
    sea_begin(ts_property_int(ts_map_properties(), "depth", 0));
    bricks_begin();
    load_sheets();
    for (int who = 0; who < team.size; who++) {
        paddle_spawn(who);
    }
    server = !(level & 1);
    serve();
}

static void clear(void) {
    for (ts_object *pearl = ts_object_first(PEARLS); pearl; pearl = ts_object_next(pearl)) {
        effect_burst(ts_object_position(pearl));
        ts_object_kill(pearl);
    }
    for (int who = 0; who < team.size; who++) {
        team_score(who, CLEAR_POINTS);
    }
    if (ts_demo()) {
        ts_log("cleared level %d", level + 1);
    }
    ts_sound_play(&sound_win);
    ts_flash(0xFFF, 8);
    phase = CLEARED;
    countdown = PARTY_UPDATES;
}

static void lose_life(void) {
    team.lives--;
    ts_sound_play(&sound_lose);
    ts_shake(4, 16);
    phase = MOURNING;
    countdown = MOURNING_UPDATES;
}

static void mourn(void) {
    if (--countdown != 0) {
        return;
    }
    if (team.lives > 0) {
        serve();
    } else {
        ts_game_over("Game over");
    }
}

static void celebrate(void) {
    ts_label(WIDTH / 2, 220, TS_YELLOW | TS_CENTER, "Level clear!");
    if (countdown % 8 == 0) {
        ts_point at = {ts_random_in(FIELD_LEFT + 40, FIELD_RIGHT - 40), ts_random_in(100, 300)};
        effect_shatter(at, ts_random(7));
    }
    if (--countdown != 0) {
        return;
    }
    if (level + 1 < LEVELS) {
        level_go(level + 1);
    } else {
        ts_game_over("You won!");
    }
}

// A gift falls whenever nobody has scored for a long while, to help with the last few bricks.
static void help_if_stalled(void) {
    uint32_t total = team.scores[0] + team.scores[1];
    stalled = total == last_total ? stalled + 1 : 0;
    last_total = total;
    if (stalled == STALLED_UPDATES) {
        stalled = 0;
        gift_drop((ts_point){WIDTH / 2, FIELD_TOP}, ts_random(2) ? MULTI : LASER);
    }
}

static void update(void) {
    if (ts_players() > team.size) { // from the pause menu
        paddle_spawn(team.size++);
    }
    if (phase == CLEARED) {
        celebrate();
    } else if (phase == MOURNING) {
        mourn();
    } else if (bricks_left() == 0) {
        clear();
    } else if (!ts_object_first(PEARLS)) {
        lose_life();
    } else {
        help_if_stalled();
    }
    if (ts_updates() < NAME_UPDATES) {
        ts_label(WIDTH / 2, 330, TS_WHITE | TS_CENTER, "%s", name);
    }
    sea_update();
    team_show_status();
}

void level_go(int number) {
    static const ts_scene scene = {.init = init, .update = update};
    level = number;
    ts_scene_go(&scene);
}
