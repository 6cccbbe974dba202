// The rules of one round: two snakes, some fruit and a grid. Nothing here draws or makes a sound.
#ifndef SNAKE_GARDEN_H
#define SNAKE_GARDEN_H

#include "tessera.h"

enum { COLUMNS = 40, ROWS = 30, SNAKES = 2, FRUITS = 3 };
enum { APPLES_TO_WIN = 15, GOLDEN_WORTH = 3, GROWTH = 3, START_LENGTH = 4, FRUIT_STEPS = 90 };

typedef enum { EAST, SOUTH, WEST, NORTH } heading; // in quarter turns clockwise, as cells count

typedef struct {
    int8_t column, row;
} spot;

typedef struct {
    spot at;
    uint8_t heading; // in which the head came onto this spot
    bool full;       // it ate here
} segment;

typedef struct {
    segment body[START_LENGTH + GROWTH * (APPLES_TO_WIN + GOLDEN_WORTH)]; // from the head back
    int length, to_grow;
    heading turns[2]; // asked for and not yet made, so that two quick taps make a U-turn
    int turn_count;
    int apples;
    int meal; // apples' worth eaten in the last step
    bool crashed;
} snake;

typedef struct {
    spot at;
    int worth; // in apples
    int steps; // until it withers and another grows
} fruit;

typedef struct {
    bool blocked[ROWS][COLUMNS]; // by scenery, which must close the edges, or by a snake
    snake snakes[SNAKES];
    fruit fruits[FRUITS];
} garden;

typedef enum { FIRST_WINS, SECOND_WINS, DRAWN, UNDECIDED } outcome; // a win is the snake's number

static inline spot spot_ahead(spot from, heading way) {
    return (spot){from.column + (way == EAST) - (way == WEST),
                  from.row + (way == SOUTH) - (way == NORTH)};
}

static inline int spot_distance(spot a, spot b) {
    return ts_abs(a.column - b.column) + ts_abs(a.row - b.row);
}

static inline bool garden_blocked(const garden *g, spot at) {
    return g->blocked[at.row][at.column];
}

// Given a garden that holds only its scenery, adds the fruit, and the snakes facing each other.
void garden_begin(garden *g, const spot heads[SNAKES]);

void snake_turn(snake *s, heading way); // in a coming step; it cannot turn back on itself
outcome garden_step(garden *g);         // both snakes move at once

const fruit *garden_nearest_fruit(const garden *g, spot from);

#endif
