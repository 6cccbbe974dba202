#include "stage.h"

#include "bag.h"
#include "foes.h"
#include "hero.h"
#include "props.h"
#include "puzzles.h"
#include "quest.h"
#include "status.h"
#include "story.h"

enum { SLIDE_UPDATES = 32, WAKE_MARGIN = 56, MUSIC_FADE = 24, DARKNESS = 5, FAINT_COST = 10 };

static const struct {
    const ts_map *map;
    const ts_sound *music;
} MAPS[] = {
    [HOUSES] = {&map_houses, &music_quay}, [ISLAND] = {&map_island, &music_island},
    [OAK] = {&map_oak, &music_oak},        [CHAPEL] = {&map_chapel, &music_chapel},
    [CRYPT] = {&map_crypt, &music_chapel},
};

static const room *here;
static ts_box village; // where the island's music gives way to the quay's
static bool in_village, has_fainted, is_leaving;
static int visits, darkness;

static struct {
    int left; // updates
    const room *from;
    ts_point hero_from;
} slide;

// ---- Light and music

static void set_darkness(int level) {
    darkness = level;
    ts_tint(TS_TILES, -level, -level * 4 / 5, -level * 2 / 5);
}

static int darkness_wanted(void) {
    return here && here->dark && !room_is_solved(here) ? DARKNESS : 0;
}

static void light(void) {
    if (darkness != darkness_wanted() && ts_updates() % 4 == 0) {
        set_darkness(darkness + ts_sign(darkness_wanted() - darkness));
    }
    if (darkness > 0) {
        ts_point at = hero_position();
        ts_sprite_draw(&sprite_glow, 0, at.x, at.y - 4, TS_LIGHT);
        braziers_glow();
    }
}

static void choose_music(void) {
    // The village is harder to leave than to enter, so that its edge does not flick between tunes.
    int slack = in_village ? 3 * TS_CELL_SIZE : 0;
    ts_box area = {village.x - slack, village.y - slack, village.width + 2 * slack,
                   village.height + 2 * slack};
    in_village = village.width > 0 && point_in(hero_position(), area);
    bool in_battle = here && here->rule == BOSS_RULE && !room_is_solved(here);
    ts_music_fade(in_battle    ? &music_battle
                  : in_village ? &music_quay
                               : MAPS[quest.map].music,
                  MUSIC_FADE);
}

// ---- The camera

static ts_box near_the_screen(void) {
    return (ts_box){ts_camera_x() - WAKE_MARGIN, ts_camera_y() - WAKE_MARGIN,
                    ts_screen_width() + 2 * WAKE_MARGIN, ts_screen_height() + 2 * WAKE_MARGIN};
}

static void resume_at(ts_point at) {
    quest.x = at.x;
    quest.y = at.y;
}

static void begin_slide(const room *next) {
    ts_box a = here->area;
    ts_box b = next->area;
    slide.left = SLIDE_UPDATES;
    slide.from = here;
    slide.hero_from = hero_position();
    here = next;
    resume_at(room_nearest(next, slide.hero_from));
    foes_clear_shots();
    spots_keep_awake((ts_box){ts_min(a.x, b.x), ts_min(a.y, b.y), a.width + ts_abs(a.x - b.x),
                              a.height + ts_abs(a.y - b.y)});
}

static int slid(int from, int to) {
    return to + (from - to) * slide.left / SLIDE_UPDATES;
}

static void continue_slide(void) {
    slide.left--;
    ts_camera_move(slid(slide.from->area.x, here->area.x), slid(slide.from->area.y, here->area.y));
    hero_carry((ts_point){slid(slide.hero_from.x, quest.x), slid(slide.hero_from.y, quest.y)});
    if (slide.left == 0) {
        spots_keep_awake(here->area);
    }
}

static void follow_hero(void) {
    ts_point at = hero_position();
    if (!here) {
        ts_camera_follow(at.x, at.y);
        spots_keep_some_awake(near_the_screen());
    } else if (slide.left > 0) {
        continue_slide();
    } else if (point_in(at, here->area)) {
        room_judge(here);
    } else if (room_at(at)) {
        begin_slide(room_at(at));
    }
}

// ---- The scene

static void init(void) {
    ts_point at = {quest.x, quest.y};
    ts_map_show(0, MAPS[quest.map].map);
    ts_pause_buttons(TS_START);
    rooms_load();
    spots_load();
    here = room_at(at);
    slide.left = 0;
    is_leaving = in_village = false;
    visits += !has_fainted;

    ts_marker marker = {0};
    village = ts_marker_next(&marker, "village")
                  ? (ts_box){marker.x, marker.y, marker.width, marker.height}
                  : (ts_box){0};
    if (here) {
        ts_camera_move(here->area.x, here->area.y);
    } else {
        ts_camera_zone(32, 24);
        ts_camera_move(ts_clamp(at.x - 160, 0, ts_map_width() - ts_screen_width()),
                       ts_clamp(at.y - 120, 0, ts_map_height() - ts_screen_height()));
    }
    ts_objects_sort(TS_GROUP(PROPS) | TS_GROUP(PICKUPS) | TS_GROUP(FOES) | TS_GROUP(HERO));
    hero_spawn(at);
    status_spawn();
    spots_keep_awake(here ? here->area : near_the_screen());
    set_darkness(darkness_wanted());
}

static void go_through(const ts_place *door) {
    ts_point outside = stage_island_position();
    quest.door_x = outside.x;
    quest.door_y = outside.y;
    for (int i = 0; i < TS_COUNT(MAPS); i++) {
        quest.map = MAPS[i].map->id == door->map.id ? i : quest.map;
    }
    resume_at((ts_point){door->x, door->y});
    stage_resume();
}

static void wake_up(void) {
    story_talk(spot_next(NULL, &role_person));
}

static void update(void) {
    enum { FADED_IN = 16 };
    quest.updates++;
    follow_hero();
    light();
    if (ts_updates() % 16 == 0) {
        choose_music();
    }
    ts_place door; // looking for one reads every marker, so half the updates go without
    if (ts_updates() % 2 == 1 && ts_door_entered(hero_body(), &door)) {
        go_through(&door);
    } else if (ts_updates() >= FADED_IN && has_fainted) {
        has_fainted = false;
        story_say(text_places[PLACES_FAINTED], NULL);
    } else if (ts_updates() >= FADED_IN && !quest.items[ITEMS_WOKEN]) {
        wake_up();
    } else if (ts_pad_pressed(0, TS_SELECT)) {
        options_open();
    }
}

void stage_begin(void) {
    is_leaving = true;
    has_fainted = false;
}

void stage_resume(void) {
    static const ts_scene scene = {.init = init, .update = update, .doubled = true};
    is_leaving = true;
    ts_scene_go(&scene);
}

void stage_faint(void) {
    ts_log("fainted");
    has_fainted = true;
    quest_add_coins(-FAINT_COST);
    quest_heal_fully();
    stage_resume();
}

const room *stage_room(void) {
    return here;
}

bool stage_is_sliding(void) {
    return slide.left > 0 || is_leaving;
}

bool stage_is_playing(void) {
    return !is_leaving;
}

ts_point stage_island_position(void) {
    return quest.map == ISLAND ? hero_position() : (ts_point){quest.door_x, quest.door_y};
}

int stage_visits(void) {
    return visits;
}
