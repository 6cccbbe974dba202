// The launcher: a ring of pages that slide past. One is home, and each of the others is a game's
// title card. Only the page on show is read from flash, so there can be any number.
#include "assets.h"
#include "overlay.h"

enum { HOME = -1 };

// Updates without a button before the launcher takes its next step alone.
enum { PATIENCE = 15 * 60, TOUR_PATIENCE = 2 * 60 };

static int page; // HOME, or a game's index
static ts_library_game game;
static const char *refusal; // why this page's game would not start, or null
static int idle;

// Left alone, the launcher tours the games: it turns a page, runs that demo, and turns again.
static enum { BROWSING, TOUR_TURNS_NEXT, TOUR_PLAYS_NEXT } mode;

static void update(void);

static const ts_scene *open_page(int index) {
    static ts_scene scene = {.update = update, .doubled = true};
    page = index;
    refusal = NULL;
    idle = 0;
    if (page == HOME) {
        scene.screen = &picture_home;
    } else {
        game = ts_library_get(page);
        scene.screen = game.has_card ? &game.card : &picture_cartridge;
    }
    return &scene;
}

static void turn_page(ts_side towards) {
    int last = ts_library_count() - 1;
    int right = page == last ? HOME : page + 1;
    int left = page == HOME ? last : page - 1;
    ts_scene_slide(open_page(towards == TS_RIGHT ? right : left), towards);
}

static void obey(unsigned buttons) {
    if (buttons & (TS_LEFT | TS_RIGHT)) {
        ts_sound_play(&sound_menu_move);
        turn_page(buttons & TS_LEFT ? TS_LEFT : TS_RIGHT);
    } else if (buttons & (TS_A | TS_B | TS_START)) {
        ts_sound_play(&sound_menu_select);
        if (page == HOME) {
            turn_page(TS_RIGHT);
        } else {
            ts_library_start(page, buttons == TS_B);
        }
    }
}

static void tour(void) {
    if (page == HOME || mode == TOUR_TURNS_NEXT || refusal) {
        mode = TOUR_PLAYS_NEXT;
        turn_page(TS_RIGHT);
    } else {
        ts_library_start(page, true);
    }
}

static unsigned buttons_of(int player) {
    return ts_pad_pressed(player, TS_ANY) | ts_pad_repeated(player, TS_LEFT | TS_RIGHT);
}

static void update(void) {
    int age = (int)ts_updates();
    int count = ts_library_count();
    if (page == HOME) {
        overlay_home(age, count);
    } else {
        overlay_game(age, game.title, page, count);
    }
    if (refusal) {
        overlay_refusal(refusal);
    }
    if (count == 0) {
        return;
    }

    unsigned buttons = buttons_of(0) | buttons_of(1);
    if (buttons) {
        mode = BROWSING;
        idle = 0;
        obey(buttons);
    } else if (++idle == (mode == BROWSING ? PATIENCE : TOUR_PATIENCE)) {
        tour();
    }
}

static void init(void) {
    int last = ts_library_last();
    ts_scene_go(open_page(last < 0 ? HOME : last));
    mode = ts_library_last_was_demo() || ts_demo() ? TOUR_TURNS_NEXT : BROWSING;
    refusal = ts_library_refusal();
    if (refusal) {
        ts_sound_play(&sound_hurt);
    }
}

const ts_game ts_this_game = {.init = init, .doubled = true, .music = &music_theme, .bare = true};
