#include "cockles.h"

#include "hero.h"
#include "quest.h"
#include "story.h"

enum { HERO_PLAYER, FINCH };
enum { MIDDLE_X = 160, MIDDLE_Y = 88, PITCH = 32, SOWING_UPDATES = 10, PONDER_UPDATES = 45 };
enum { PIT_FRAME, CHOSEN_PIT_FRAME, SHELL_FRAME, MOST_SHOWN = 7, REMATCH_PRIZE = 15 };

static cockles_table table;
static ts_dialogue remark;
static bool is_open;

// ---- The picture

// The hero's pits run to the right along the front, and Finch's back along the far side.
static ts_point pit_position(int pit) {
    int side = pit < KALAH_SIDE ? 1 : -1;
    int along = pit % KALAH_SIDE;
    return (ts_point){MIDDLE_X + side * (along - KALAH_PITS / 2) * PITCH,
                      MIDDLE_Y + (along == KALAH_PITS ? 0 : side * PITCH / 2)};
}

static void draw_piece(int frame, ts_point at) {
    ts_sprite_draw(&sprite_cockles, frame, at.x, at.y, TS_ON_SCREEN | TS_ON_TOP);
}

static bool is_choosing(void) {
    return table.game.mover == HERO_PLAYER && table.game.in_hand == 0 && !table.game.over;
}

static __attribute__((hot, noinline)) void draw_pit(int pit) {
    static const ts_point HEAP[MOST_SHOWN] = {{-4, -4}, {4, -3}, {0, 4}, {-7, 2},
                                              {7, 4},   {0, -7}, {0, -1}};
    ts_point at = pit_position(pit);
    int shells = table.game.pits[pit];
    bool is_marked = pit == (is_choosing() ? table.cursor : table.game.last);
    draw_piece(is_marked ? CHOSEN_PIT_FRAME : PIT_FRAME, at);
    for (int i = 0; i < ts_min(shells, MOST_SHOWN); i++) {
        draw_piece(SHELL_FRAME, point_add(at, HEAP[i], 1));
    }
    ts_label(at.x, at.y + (pit < KALAH_SIDE ? 18 : -26),
             TS_SMALL | TS_CENTER | (pit < KALAH_SIDE ? TS_YELLOW : TS_CYAN), "%d", shells);
}

static void draw(void) {
    ts_panel((ts_box){40, 32, 240, 112});
    for (int pit = 0; pit < 2 * KALAH_SIDE; pit++) {
        draw_pit(pit);
    }
    ts_dialogue_update(&remark);
}

// ---- The turns

// He looks further ahead once he has been beaten.
static void begin_thought(void) {
    table.finch = (kalah_thought){.foresight = quest.items[ITEMS_BEAT_FINCH] ? 2 : 0};
}

static int remark_on(const kalah *before) {
    const kalah *game = &table.game;
    int store = kalah_store(before->mover);
    bool by_hero = before->mover == HERO_PLAYER;
    if (game->over) {
        int lead = kalah_lead(game, HERO_PLAYER);
        return lead > 0   ? PASTIMES_COCKLES_WON
               : lead < 0 ? PASTIMES_COCKLES_LOST
                          : PASTIMES_COCKLES_DRAWN;
    }
    if (game->mover == before->mover) {
        return by_hero ? PASTIMES_COCKLES_YOU_AGAIN : PASTIMES_COCKLES_ME_AGAIN;
    }
    if (game->pits[store] > before->pits[store]) {
        return by_hero ? PASTIMES_COCKLES_YOU_CAPTURE : PASTIMES_COCKLES_I_CAPTURE;
    }
    return by_hero ? PASTIMES_COCKLES_MY_TURN : PASTIMES_COCKLES_YOUR_TURN;
}

static void sow(void) {
    kalah before = table.game;
    kalah_sow(&table.game);
    bool scored = kalah_lead(&table.game, HERO_PLAYER) != kalah_lead(&before, HERO_PLAYER);
    ts_sound_play(scored ? &sound_coin : &sound_blip);
    table.pause = SOWING_UPDATES;
    if (table.game.in_hand == 0) {
        ts_dialogue_start(&remark, text_pastimes[remark_on(&before)]);
        table.pause = is_choosing() ? 0 : PONDER_UPDATES;
        begin_thought();
    }
}

static void lift(int pit) {
    kalah_lift(&table.game, pit);
    table.pause = SOWING_UPDATES;
}

static void choose(void) {
    int step = !!ts_pad_repeated(0, TS_RIGHT) - !!ts_pad_repeated(0, TS_LEFT);
    table.cursor = ts_clamp(table.cursor + step, 0, KALAH_PITS - 1);
    if (ts_pad_pressed(0, TS_A) && table.game.pits[table.cursor] > 0) {
        lift(table.cursor);
    }
}

static void ponder(void) {
    int pit = kalah_think(&table.finch, &table.game);
    if (pit >= 0) {
        lift(pit);
    }
}

static void leave(void) {
    bool has_won = table.game.over && kalah_lead(&table.game, HERO_PLAYER) > 0;
    if (has_won && quest.items[ITEMS_BEAT_FINCH]) {
        quest_add_coins(REMATCH_PRIZE);
        ts_sound_play(&sound_powerup);
    } else if (has_won) {
        quest_give(ITEMS_BEAT_FINCH);
        hero_receive(ITEMS_CHARM, NULL);
    }
    is_open = false;
    ts_scene_pop();
}

static void update(void) {
    quest.updates++;
    if (ts_pad_pressed(0, table.game.over && table.pause == 0 ? TS_A | TS_B : TS_B)) {
        leave();
    } else if (table.pause > 0) {
        table.pause--;
    } else if (table.game.in_hand > 0) {
        sow();
    } else if (is_choosing()) {
        choose();
    } else if (!table.game.over) {
        ponder();
    }
    draw();
}

static void init(void) {
    table = (cockles_table){.game = kalah_begin()};
    remark = (ts_dialogue){.box = {40, 146, 240, 40}, .waits = true};
    ts_dialogue_start(&remark, text_pastimes[PASTIMES_COCKLES_BEGIN]);
    is_open = true;
}

void cockles_open(void) {
    static const ts_scene scene = {.init = init, .update = update};
    ts_scene_push(&scene);
}

const cockles_table *cockles_view(void) {
    return is_open ? &table : NULL;
}
