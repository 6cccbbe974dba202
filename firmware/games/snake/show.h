// What the garden's creatures look and sound like.
#ifndef SNAKE_SHOW_H
#define SNAKE_SHOW_H

#include "garden.h"

void show_begin(const garden *g);
void show_before_step(const garden *g);
void show_after_step(const garden *g);
void show_fruit(const garden *g);           // in every update
void show_pop(const snake *s, int segment); // it vanishes in a puff

#endif
