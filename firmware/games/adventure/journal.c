#include "journal.h"

#include "fishing.h"
#include "quest.h"
#include "status.h"
#include "story.h"

enum { LEFT = 32, TOP = 52, WIDTH = 256, ERRAND_HEIGHT = 28, FISH_HEIGHT = 22 };

// The rows of script.csv for `who` say how each stands. None fits until it has been heard of.
static const struct {
    const char *who;
    int item; // for its icon
} ERRANDS[] = {{"errand_pearls", ITEMS_PEARL},
               {"errand_fish", ITEMS_ROD},
               {"errand_cockles", ITEMS_CHARM},
               {"errand_peal", ITEMS_CLAPPER},
               {"errand_hoards", ITEMS_HANDBELL}};

static const char *notes[TS_COUNT(ERRANDS)];
static bool on_fish_page;

static void draw_errands(void) {
    int y = TOP;
    for (int i = 0; i < TS_COUNT(ERRANDS); i++) {
        if (notes[i]) {
            status_icon(table_items[ERRANDS[i].item].icon, LEFT + 8, y + 8);
            ts_paragraph(LEFT + 22, y, WIDTH - 22, 0, "%s", notes[i]);
            y += ERRAND_HEIGHT;
        }
    }
    if (y == TOP) {
        ts_paragraph(LEFT, y, WIDTH, TS_GREY, "%s", text_pastimes[PASTIMES_NO_ERRANDS]);
    }
}

static void draw_fish(void) {
    for (int kind = 0; kind < TABLE_FISH_COUNT; kind++) {
        int y = TOP + kind * FISH_HEIGHT;
        if (quest.longest[kind] > 0) {
            fishing_draw_fish(kind, LEFT + 16, y + 8, 0);
            ts_label(LEFT + 44, y + 4, TS_SMALL, "%s", table_fish[kind].name);
            ts_label(LEFT + WIDTH, y + 4, TS_SMALL | TS_ALIGN_RIGHT | TS_YELLOW, "%d cm",
                     quest.longest[kind]);
        } else {
            ts_label(LEFT + 44, y + 4, TS_SMALL | TS_GREY, "Something in the %s",
                     table_fish[kind].water);
        }
    }
}

static void update(void) {
    if (ts_pad_pressed(0, TS_LEFT | TS_RIGHT | TS_A)) {
        on_fish_page = !on_fish_page;
        ts_sound_play(&sound_blip);
    }
    ts_panel((ts_box){LEFT - 8, TOP - 28, WIDTH + 16, 176});
    ts_label(LEFT + WIDTH / 2, TOP - 18, TS_SMALL | TS_CENTER | TS_CYAN, "< %s >",
             on_fish_page ? "Longest fish" : "Errands");
    if (on_fish_page) {
        draw_fish();
    } else {
        draw_errands();
    }
    if (ts_pad_pressed(0, TS_B | TS_SELECT)) {
        ts_scene_pop();
    }
}

static void init(void) {
    on_fish_page = false;
    for (int i = 0; i < TS_COUNT(ERRANDS); i++) {
        notes[i] = story_advice(ERRANDS[i].who);
    }
}

void journal_open(void) {
    static const ts_scene scene = {.init = init, .update = update};
    ts_scene_push(&scene);
}
