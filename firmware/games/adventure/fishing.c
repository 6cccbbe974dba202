#include "fishing.h"

#include <string.h>

#include "props.h"
#include "quest.h"
#include "story.h"

enum { PANE_X = 48, PANE_Y = 40, PANE_WIDTH = 224, PANE_HEIGHT = 96, SURFACE = PANE_Y + 14 };
enum { HOOK_X = PANE_X + PANE_WIDTH / 2, DEEPEST = 72, RANGE = 94, MOUTH = 12 };
enum { BITE_UPDATES = 30, GAUGE_WIDTH = FISHING_SNAP / 2, HOOK_FRAME = TABLE_FISH_COUNT };

static angling now;
static bool is_open;
static const char *water;
static ts_dialogue caption;

// ---- The fish

// Any kind of this water or, by preference, one that is new to the journal.
static int choose_kind(bool prefer_new) {
    int chosen = -1;
    int best = -1;
    for (int kind = 0; kind < TABLE_FISH_COUNT; kind++) {
        int merit = ts_random(100) + (prefer_new && quest.longest[kind] == 0 ? 100 : 0);
        if (merit > best && strcmp(table_fish[kind].water, water) == 0) {
            chosen = kind;
            best = merit;
        }
    }
    TS_ASSERT(chosen >= 0);
    return chosen;
}

static void release(swimmer *self, bool prefer_new) {
    self->kind = choose_kind(prefer_new);
    const table_fish_row *kind = &table_fish[self->kind];
    self->length = ts_random_in(kind->length * 2 / 3, kind->length * 4 / 3);
    self->depth = ts_clamp(kind->depth + ts_random_in(-8, 8), 12, DEEPEST);
    self->direction = ts_random(2) ? 1 : -1;
    self->x = TS_FIXED(-self->direction * ts_random_in(RANGE / 2, RANGE));
}

static void swim(swimmer *self) {
    self->x += self->direction * table_fish[self->kind].speed;
    if (ts_whole(self->x) * self->direction >= RANGE) {
        self->direction = -self->direction;
    }
}

static bool is_at_hook(const swimmer *self) {
    return ts_abs(ts_whole(self->x) + self->direction * MOUTH) <= 1 &&
           ts_abs(self->depth - ts_whole(now.depth)) <= 4;
}

// ---- The phases

static void tell(int passage) {
    ts_dialogue_start(&caption, text_pastimes[passage]);
}

static void lose(int passage) {
    now.phase = ANGLE_OVER;
    tell(passage);
    ts_sound_play(&sound_thud);
}

static void land(void) {
    static char words[128];
    const swimmer *fish = now.taker;
    const table_fish_row *kind = &table_fish[fish->kind];
    bool is_new = quest.longest[fish->kind] == 0;
    bool is_record = fish->length > quest.longest[fish->kind];
    if (is_new) {
        quest_give(ITEMS_FISH);
    }
    if (is_record) {
        quest.longest[fish->kind] = fish->length;
    }
    quest.creel += kind->worth;
    quest.items[ITEMS_CATCH] = 1;
    ts_format(words, sizeof words, "{yellow}%s{}, %d cm. %s", kind->name, fish->length,
              is_new ? story_passage("fish_", kind->id)
                     : text_pastimes[is_record ? PASTIMES_FISH_RECORD : PASTIMES_FISH_ANOTHER]);
    ts_dialogue_start(&caption, words);
    now.phase = ANGLE_OVER;
    ts_sound_play(&sound_powerup);
}

static void wait_for_a_fish(void) {
    now.depth = ts_clamp(now.depth + TS_FIXED(ts_pad_y(0)), 0, TS_FIXED(DEEPEST));
    for (int i = 0; i < FISHING_SWIMMERS && !now.taker; i++) {
        if (is_at_hook(&now.swimmers[i])) {
            now.taker = &now.swimmers[i];
            now.phase = ANGLE_NIBBLE;
            now.timer = ts_random_in(40, 110);
            tell(PASTIMES_FISH_NIBBLE);
        }
    }
}

static void nibble(void) {
    if (ts_pad_pressed(0, TS_A)) {
        lose(PASTIMES_FISH_EARLY);
    } else if (--now.timer == 0) {
        now.phase = ANGLE_BITE;
        now.timer = BITE_UPDATES;
        tell(PASTIMES_FISH_BITE);
        ts_sound_play(&sound_bounce);
    } else if (now.timer % 32 == 0) {
        ts_sound_play(&sound_blip);
    }
}

static void bite(void) {
    if (ts_pad_pressed(0, TS_A)) {
        now.phase = ANGLE_FIGHT;
        now.timer = 20;
        tell(PASTIMES_FISH_FIGHT);
    } else if (--now.timer == 0) {
        lose(PASTIMES_FISH_LATE);
    }
}

// The fish pulls and rests by turns. Reeling against a pull strains the line, and letting it run
// loses some depth.
static void fight(void) {
    int strength = table_fish[now.taker->kind].strength;
    bool reeling = ts_pad_held(0, TS_A);
    if (--now.timer == 0) {
        now.pulling = !now.pulling && strength > 0;
        now.timer = now.pulling ? 30 + ts_random(10 * strength) : ts_random_in(40, 80);
    }
    if (now.pulling) {
        now.depth += reeling ? 0 : TS_FIXED(0.125);
        now.tension += reeling ? 2 + strength : -2;
        now.taker->direction = now.timer & 8 ? 1 : -1;
    } else {
        now.depth -= reeling ? TS_FIXED(0.375) : 0;
        now.tension += reeling ? 1 : -2;
    }
    now.tension = ts_max(now.tension, 0);
    now.depth = ts_clamp(now.depth, 0, TS_FIXED(DEEPEST));
    now.taker->depth = ts_whole(now.depth);
    now.taker->x = TS_FIXED(-now.taker->direction * MOUTH);
    if (now.tension >= FISHING_SNAP) {
        lose(PASTIMES_FISH_SNAPPED);
    } else if (now.depth == 0) {
        land();
    }
}

static void cast(void) {
    if (now.taker) {
        release(now.taker, true);
    }
    now.taker = NULL;
    now.phase = ANGLE_WAITING;
    now.depth = now.tension = 0;
    now.pulling = false;
    tell(PASTIMES_FISH_CAST);
}

static void wait_to_cast(void) {
    if (ts_pad_pressed(0, TS_A)) {
        cast();
    }
}

// ---- The picture

void fishing_draw_fish(int kind, int x, int y, unsigned style) {
    ts_sprite_draw(&sprite_fish, kind, x, y, style | TS_ON_SCREEN | TS_ON_TOP);
}

static void draw_tackle(void) {
    int dip = now.phase == ANGLE_BITE || now.pulling       ? 5
              : now.phase == ANGLE_NIBBLE && now.timer & 8 ? 1
                                                           : 0;
    int hook_y = SURFACE + ts_whole(now.depth);
    ts_bar(HOOK_X, PANE_Y, 1, hook_y - PANE_Y, TS_WHITE);
    fishing_draw_fish(HOOK_FRAME, HOOK_X, hook_y, 0);
    fishing_draw_fish(HOOK_FRAME + 1, HOOK_X, SURFACE - 3 + dip, 0);
}

static void draw_gauge(void) {
    int width = ts_min(now.tension * GAUGE_WIDTH / FISHING_SNAP, GAUGE_WIDTH);
    int left = HOOK_X - GAUGE_WIDTH / 2;
    ts_bar(left - 1, PANE_Y + PANE_HEIGHT - 9, GAUGE_WIDTH + 2, 6, TS_BLACK);
    if (width > 0) {
        ts_bar(left, PANE_Y + PANE_HEIGHT - 8, width, 4, now.pulling ? TS_RED : TS_GREEN);
    }
}

static void draw(void) {
    ts_panel((ts_box){PANE_X - 8, PANE_Y - 8, PANE_WIDTH + 16, PANE_HEIGHT + 16});
    for (int x = 0; x < PANE_WIDTH; x += SPRITE_WATER_WIDTH) {
        ts_sprite_draw(&sprite_water, (int)(ts_updates() / 24 % SPRITE_WATER_FRAMES), PANE_X + x,
                       PANE_Y, TS_ON_SCREEN | TS_ON_TOP);
    }
    for (int i = 0; i < FISHING_SWIMMERS; i++) {
        const swimmer *fish = &now.swimmers[i];
        bool has_fled = fish == now.taker && now.phase == ANGLE_OVER && now.depth > 0;
        int bob = ts_whole(ts_sin(ts_whole(fish->x) * 8) * 3 / 2);
        fishing_draw_fish(fish->kind, HOOK_X + ts_whole(fish->x), SURFACE + fish->depth + bob,
                          (fish->direction < 0 ? TS_FLIP_H : 0) | (has_fled ? TS_HIDDEN : 0));
    }
    draw_tackle();
    if (now.phase == ANGLE_FIGHT) {
        draw_gauge();
    }
    ts_dialogue_update(&caption);
}

// ---- The scene, and the place that opens it

static void update(void) {
    static void (*const PHASES[])(void) = {[ANGLE_WAITING] = wait_for_a_fish,
                                           [ANGLE_NIBBLE] = nibble,
                                           [ANGLE_BITE] = bite,
                                           [ANGLE_FIGHT] = fight,
                                           [ANGLE_OVER] = wait_to_cast};
    quest.updates++;
    for (int i = 0; i < FISHING_SWIMMERS; i++) {
        if (&now.swimmers[i] != now.taker) {
            swim(&now.swimmers[i]);
        }
    }
    PHASES[now.phase]();
    draw();
    if (ts_pad_pressed(0, TS_B)) {
        is_open = false;
        ts_scene_pop();
    }
}

static void init(void) {
    is_open = true;
    caption = (ts_dialogue){.box = {PANE_X - 8, PANE_Y + PANE_HEIGHT + 10, PANE_WIDTH + 16, 52},
                            .waits = true};
    now.taker = NULL;
    for (int i = 0; i < FISHING_SWIMMERS; i++) {
        release(&now.swimmers[i], i == 0);
    }
    cast();
}

static void ripples_use(spot *self) {
    static const ts_scene scene = {.init = init, .update = update};
    if (quest.items[ITEMS_ROD]) {
        water = spot_name(self);
        ts_scene_push(&scene);
    } else {
        story_say(text_pastimes[PASTIMES_FISH_NO_ROD], NULL);
    }
}

static void ripples_update(ts_object *self) {
    actor_of(self)->frame = PROP_RIPPLES + self->age / 16 % 3;
}

const role role_ripples = {.class_name = "ripples",
                           .variety = PROP_RIPPLES,
                           .kind = {.update = ripples_update, .draw = prop_draw, .group = PROPS},
                           .use = ripples_use};

const angling *fishing_view(void) {
    return is_open ? &now : NULL;
}
