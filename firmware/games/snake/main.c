// Snake: a race for apples through four gardens. Whoever crashes or is outeaten loses a heart.
#include "assets.h"
#include "bot.h"
#include "show.h"

enum { HEARTS = 4, APPLE_SCORE = 10, ROUND_SCORE = 200 };
enum { COUNT_UPDATES = 32, DAZE_UPDATES = 30, RESULT_UPDATES = 170 };
enum { LOST_HEART, HEART, PORTRAIT }; // frames of sprite_status

_Static_assert(LEVELS == 2 * HEARTS - 1, "every round of the longest game has its own level");

static const struct {
    const ts_map *map;
    const char *name;
    int red, green, blue; // the light at that time of day
} gardens[] = {
    {&map_lawn, "THE LAWN", 0, 0, 0},
    {&map_ponds, "LILY PONDS", 0, 0, 1},
    {&map_rockery, "THE ROCKERY", 1, 0, -1},
    {&map_hedges, "HEDGES AT DUSK", -2, -2, 0},
};

static const int updates_per_step[LEVELS] = {9, 8, 7, 6, 6, 5, 5};
static const unsigned arrows[] = {TS_RIGHT, TS_DOWN, TS_LEFT, TS_UP}; // by heading
static const char *const names[SNAKES] = {"GOLD", "VIOLET"};

static struct game {
    int level; // rounds that somebody has won
    int hearts[SNAKES];
    unsigned score[SNAKES];
} game;

static struct round {
    garden garden;
    const char *name;
    void (*phase)(void);
    int timer; // updates so far in this phase or, in the race, in this step
    outcome outcome;
} now;

static void round_init(void);
static void round_update(void);
static const ts_scene round_scene = {.init = round_init, .update = round_update};

static void enter(void (*phase)(void)) {
    now.phase = phase;
    now.timer = 0;
}

static void award(int player, unsigned score) {
    game.score[player] += score * (game.level + 1);
    ts_score_submit(player, game.score[player]);
}

static void banner(const char *top, const char *bottom) {
    ts_sprite_draw(&sprite_sign, 0, 320 - SPRITE_SIGN_WIDTH, 208, 0);
    ts_sprite_draw(&sprite_sign, 0, 320, 208, TS_FLIP_H);
    ts_label(320, 220, TS_YELLOW | TS_CENTER, "%s", top);
    ts_label(320, 242, TS_WHITE | TS_CENTER, "%s", bottom);
}

static void next_round(void) {
    if (now.outcome == DRAWN) {
        ts_scene_go(&round_scene);
    } else if (game.hearts[!now.outcome] > 0) {
        if (ts_demo()) {
            ts_log("cleared level %d", game.level + 1);
        }
        game.level++;
        ts_scene_go(&round_scene);
    } else if (now.outcome == FIRST_WINS) {
        ts_game_over("GOLD WINS!");
    } else {
        ts_game_over(ts_players() == 1 ? "GAME OVER" : "VIOLET WINS!");
    }
}

// The losers vanish from the head back, and then the sign says who won.
static void result(void) {
    int segment = now.timer - DAZE_UPDATES, longest = 0;
    for (outcome player = FIRST_WINS; player <= SECOND_WINS; player++) {
        const snake *s = &now.garden.snakes[player];
        if (player != now.outcome && segment >= 0 && segment < s->length) {
            show_pop(s, segment);
        }
        longest = ts_max(longest, s->length);
    }
    if (segment == longest) {
        bool sad = now.outcome == DRAWN || (now.outcome == SECOND_WINS && ts_players() == 1);
        ts_sound_play(sad ? &sound_lose : &sound_win);
    }
    if (now.timer == RESULT_UPDATES) {
        next_round();
    } else if (segment >= longest && now.outcome == DRAWN) {
        banner("A DRAW", "Once more!");
    } else if (segment >= longest) {
        banner(names[now.outcome], "takes the garden");
    }
}

static void race(void) {
    if (now.timer < updates_per_step[game.level]) {
        return;
    }
    now.timer = 0;
    show_before_step(&now.garden);
    now.outcome = garden_step(&now.garden);
    show_after_step(&now.garden);
    for (int player = 0; player < SNAKES; player++) {
        if (now.garden.snakes[player].meal) {
            award(player, APPLE_SCORE * now.garden.snakes[player].meal);
        }
    }
    if (now.outcome <= SECOND_WINS) {
        award(now.outcome, ROUND_SCORE);
        game.hearts[!now.outcome]--;
    }
    if (now.outcome != UNDECIDED) {
        enter(result);
    }
}

static void countdown(void) {
    static const char *const counts[] = {"Eat 15 apples", "Eat 15 apples", "Ready...", "Steady..."};
    int count = now.timer / COUNT_UPDATES;
    if (count == TS_COUNT(counts)) {
        ts_sound_play(&sound_go);
        enter(race);
        return;
    }
    if (count > 1 && now.timer % COUNT_UPDATES == 0) {
        ts_sound_play(&sound_tick);
    }
    banner(now.name, counts[count]);
}

static void round_init(void) {
    int which = game.level % TS_COUNT(gardens);
    ts_map_show(0, gardens[which].map);
    ts_tint(TS_TILES, gardens[which].red, gardens[which].green, gardens[which].blue);
    now = (struct round){.name = gardens[which].name, .phase = countdown};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            now.garden.blocked[row][column] = ts_map_solid(column, row);
        }
    }
    spot heads[SNAKES];
    ts_marker start = {0};
    for (int player = 0; player < SNAKES; player++) {
        TS_ASSERT(ts_marker_next(&start, "head"));
        heads[player] = (spot){start.x / TS_CELL_SIZE, start.y / TS_CELL_SIZE};
    }
    garden_begin(&now.garden, heads);
    show_begin(&now.garden);
}

// Each player has one half of the fence, mirrored about its middle.
static void draw_status(int player) {
    int away = player ? 1 : -1;
    ts_sprite_draw(&sprite_status, PORTRAIT + player, 320 + away * 300, 15, 0);
    for (int i = 0; i < HEARTS; i++) {
        ts_sprite_draw(&sprite_status, i < game.hearts[player] ? HEART : LOST_HEART,
                       320 + away * (274 - 18 * i), 15, 0);
    }
    ts_label(320 + away * 150, 8, TS_WHITE | TS_CENTER, "%u", game.score[player]);
    ts_label(320 + away * 32, 8, TS_YELLOW | TS_CENTER, "%d", now.garden.snakes[player].apples);
}

// Before the race only the last press counts, so that fidgeting does not store up turns.
static void steer(int player) {
    snake *s = &now.garden.snakes[player];
    for (heading way = EAST; way <= NORTH; way++) {
        if (ts_pad_pressed(player, arrows[way])) {
            if (now.phase == countdown) {
                s->turn_count = 0;
            }
            snake_turn(s, way);
        }
    }
}

static void round_update(void) {
    for (int player = 0; player < SNAKES; player++) {
        steer(player);
        draw_status(player);
    }
    ts_sprite_draw(&sprite_fruit, 0, 320, 16, 0);
    show_fruit(&now.garden);
    now.timer++;
    now.phase();
}

static void init(void) {
    game = (struct game){.hearts = {HEARTS, HEARTS}};
    round_init();
}

// Each bot thinks in an update of its own, and neither in one that moves the snakes.
static unsigned bot(int player) {
    if (now.phase != race || now.timer != 1 + player) {
        return 0;
    }
    int level = ts_demo() ? LEVELS - 1 : game.level; // a demo shows them at their best
    return arrows[bot_choose(&now.garden, player, level)];
}

const ts_game ts_this_game = {
    .init = init, .update = round_update, .bot = bot, .players = 2, .music = &music_garden};
