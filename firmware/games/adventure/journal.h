// Two pages on what can be done on the side: the errands that have been heard of, and the fish.
#ifndef ADVENTURE_JOURNAL_H
#define ADVENTURE_JOURNAL_H

void journal_open(void);

#endif
