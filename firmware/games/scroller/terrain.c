// The cells of the map that do something. Each is known by its tile's class in Tiled.
#include "scroller.h"

enum { BRICK_POINTS = 20, PRIZE_POINTS = 40 };

static ts_point middle_of(int column, int row) {
    return (ts_point){column * TS_CELL_SIZE + 8, row * TS_CELL_SIZE + 8};
}

bool terrain_is(int column, int row, const char *class_name) {
    return ts_map_find(column, row, class_name) >= 0;
}

void terrain_take_coin(int who, int column, int row) {
    if (terrain_is(column, row, "coin")) {
        ts_cell_set(LAND, column, row, TS_EMPTY);
        effect_sparkle(middle_of(column, row));
        team_take_coin(who);
    }
}

bool terrain_strike(int who, int column, int row) {
    if (terrain_is(column, row, "brick")) {
        ts_cell_set(LAND, column, row, TS_EMPTY);
        effect_rubble(middle_of(column, row));
        team_score(who, BRICK_POINTS);
        ts_sound_play(&sound_break);
        return true;
    }
    if (terrain_is(column, row, "prize")) {
        ts_map_place(LAND, column, row, "spent");
        effect_coin(middle_of(column, row - 1));
        team_score(who, PRIZE_POINTS);
        team_take_coin(who);
    }
    return false;
}
