// What people and things say. story/script.csv chooses the passage, and what follows from it.
#ifndef ADVENTURE_STORY_H
#define ADVENTURE_STORY_H

#include "spots.h"

enum { STORY_LONGEST_SPEECH = 704 }; // bytes, with the speaker's name

void story_begin(void); // forgets who has been met

// Plays the first row of the script for this spot's name that fits the quest. A name that has no
// rows is taken as a passage's label.
void story_talk(spot *speaker);
const char *story_advice(const char *who); // the words of the first row that fits, or null
const char *story_passage(const char *prefix, const char *label);
const char *story_about(int item);
const table_cast_row *story_person(const char *id); // null if it is not in cast.csv

// As ts_say and ts_ask, but story_is_talking knows of them.
void story_say(const char *text, void (*then)(void));
void story_ask(const char *text, void (*if_yes)(void));
bool story_is_talking(void);

void story_save(void); // and says how it went

#endif
