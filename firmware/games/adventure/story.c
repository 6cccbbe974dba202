#include "story.h"

#include <string.h>

#include "cockles.h"
#include "effects.h"
#include "ending.h"
#include "hero.h"
#include "names.h"
#include "quest.h"
#include "shop.h"

enum { LONGEST_LABEL = 40 };

static const struct {
    name_list labels;
    const char *const *passages;
} BOOKS[] = {
    {NAME_LIST(text_quest_labels, , TEXT_QUEST_COUNT), text_quest},
    {NAME_LIST(text_places_labels, , TEXT_PLACES_COUNT), text_places},
    {NAME_LIST(text_people_labels, , TEXT_PEOPLE_COUNT), text_people},
    {NAME_LIST(text_pastimes_labels, , TEXT_PASTIMES_COUNT), text_pastimes},
};
static const name_list CAST = NAME_LIST(table_cast, .id, TABLE_CAST_COUNT);
static const name_list SPEAKERS = NAME_LIST(table_script, .who, TABLE_SCRIPT_COUNT);

static bool said[TABLE_SCRIPT_COUNT];
static bool talking;
static void (*afterwards)(void);
static spot *current_speaker;
static const table_script_row *current_row;

void story_begin(void) {
    for (int book = 0; book < TS_COUNT(BOOKS); book++) {
        names_prepare(&BOOKS[book].labels);
    }
    names_prepare(&CAST);
    names_prepare(&SPEAKERS);
    memset(said, 0, sizeof said);
    talking = false;
}

// ---- Finding the words

// Adds to a text of this length, far more quickly than a format would, and returns the new length.
static size_t join(char *text, size_t size, size_t length, const char *more) {
    size_t added = strlen(more);
    TS_ASSERT(length + added < size);
    memcpy(text + length, more, added + 1);
    return length + added;
}

const char *story_passage(const char *prefix, const char *label) {
    char wanted[LONGEST_LABEL];
    join(wanted, sizeof wanted, join(wanted, sizeof wanted, 0, prefix), label);
    for (int book = 0; book < TS_COUNT(BOOKS); book++) {
        int found = names_find(&BOOKS[book].labels, wanted, 0);
        if (found >= 0) {
            return BOOKS[book].passages[found];
        }
    }
    ts_stop("the story has no passage [%s]", wanted);
}

const char *story_about(int item) {
    bool is_heart = table_items[item].icon == table_items[ITEMS_HEART].icon;
    return story_passage("about_", table_items[is_heart ? ITEMS_HEART : item].id);
}

const table_cast_row *story_person(const char *id) {
    int found = names_find(&CAST, id, 0);
    return found >= 0 ? &table_cast[found] : NULL;
}

static bool fits(const table_script_row *row) {
    int needs = quest_item_named(row->needs);
    int unless = quest_item_named(row->unless);
    return !(row->once && said[row - table_script]) &&
           (needs == NO_ITEM || quest.items[needs] >= ts_max(row->count, 1)) &&
           (unless == NO_ITEM || quest.items[unless] == 0);
}

static const table_script_row *row_for(const char *who) {
    int row = names_find(&SPEAKERS, who, 0);
    while (row >= 0 && !fits(&table_script[row])) {
        row = names_find(&SPEAKERS, who, row + 1);
    }
    return row >= 0 ? &table_script[row] : NULL;
}

const char *story_advice(const char *who) {
    const table_script_row *row = row_for(who);
    return row ? story_passage("", row->says) : NULL;
}

// ---- Boxes of dialogue

static void answered(int answer) {
    talking = false;
    if (answer == 0 && afterwards) {
        afterwards();
    }
}

static void finished(void) {
    answered(0);
}

void story_say(const char *text, void (*then)(void)) {
    talking = true;
    afterwards = then;
    ts_say(text, finished);
}

void story_ask(const char *text, void (*if_yes)(void)) {
    talking = true;
    afterwards = if_yes;
    ts_ask(text, "Yes\nNo", answered);
}

bool story_is_talking(void) {
    return talking;
}

void story_save(void) {
    story_say(text_quest[quest_save() ? QUEST_SAVED : QUEST_NOT_SAVED], NULL);
}

// ---- Conversations

static void talk_again(void) {
    story_talk(current_speaker);
}

static void leave(void) {
    effect_show(EFFECT_PUFF, spot_middle(current_speaker));
    spot_finish(current_speaker);
}

static void rest(void) {
    quest_heal_fully();
    ts_sound_play(&sound_eat);
}

static void sell(void) {
    quest_add_coins(quest.creel);
    quest.creel = 0;
    ts_sound_play(&sound_coin);
}

static void offer_cockles(void) {
    story_ask(text_pastimes[PASTIMES_COCKLES_OFFER], cockles_open);
}

// The words that the script's column `then` may hold.
static const struct {
    const char *name;
    void (*run)(void);
} SEQUELS[] = {{"again", talk_again},   {"leave", leave}, {"rest", rest},
               {"shop", shop_open},     {"sell", sell},   {"cockles", offer_cockles},
               {"ending", ending_begin}};

static void run_sequel(void) {
    for (int i = 0; i < TS_COUNT(SEQUELS); i++) {
        if (strcmp(SEQUELS[i].name, current_row->then) == 0) {
            SEQUELS[i].run();
            return;
        }
    }
}

static void exchange_items(void) {
    int takes = quest_item_named(current_row->takes);
    int gives = quest_item_named(current_row->gives);
    if (takes != NO_ITEM) {
        quest.items[takes] = 0;
    }
    if (gives != NO_ITEM && *table_items[gives].name) {
        hero_receive(gives, run_sequel);
        return;
    }
    if (gives != NO_ITEM) {
        quest_give(gives);
    }
    run_sequel();
}

void story_talk(spot *speaker) {
    static char speech[STORY_LONGEST_SPEECH];
    current_speaker = speaker;
    current_row = row_for(spot_name(speaker));
    const char *words = story_passage("", current_row ? current_row->says : spot_name(speaker));
    const table_cast_row *person = story_person(spot_name(speaker));
    if (person && *person->name) {
        const char *parts[] = {"{yellow}", person->name, ":{} ", words};
        size_t length = 0;
        for (int i = 0; i < TS_COUNT(parts); i++) {
            length = join(speech, sizeof speech, length, parts[i]);
        }
        words = speech;
    }
    if (current_row) {
        said[current_row - table_script] = true;
    }
    story_say(words, current_row ? exchange_items : NULL);
}
