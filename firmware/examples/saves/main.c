// A save record: the garden is still there after the console has been off.
#include "assets.h"

enum { COLUMNS = 16, ROWS = 9, LEFT = 2, TOP = 3 };
enum { TILE_FLOWERS = 26, TILE_LAWN = 30, TILE_TREE }; // of tiles_default

static struct {
    uint32_t plantings;
    uint8_t plants[ROWS][COLUMNS]; // a tile, or 0
} garden;

static int column, row;

static void show_plant(int x, int y) {
    int tile = garden.plants[y][x];
    ts_cell_set(1, LEFT + x, TOP + y, tile ? ts_tile(&tiles_default, tile) : TS_EMPTY);
}

static void init(void) {
    ts_save_read(&garden, sizeof garden); // all zeroes the first time
    ts_backdrop(0x224);
    ts_cell_fill(0, LEFT, TOP, COLUMNS, ROWS, ts_tile(&tiles_default, TILE_LAWN));
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            show_plant(x, y);
        }
    }
    column = 6;
    row = 3;
}

static void update(void) {
    if (ts_pad_repeated(0, TS_UP | TS_DOWN | TS_LEFT | TS_RIGHT)) {
        column = ts_clamp(column + ts_pad_x(0), 0, COLUMNS - 1);
        row = ts_clamp(row + ts_pad_y(0), 0, ROWS - 1);
    }
    if (ts_pad_pressed(0, TS_A | TS_B)) {
        uint8_t *plant = &garden.plants[row][column];
        *plant = *plant ? 0 : ts_pad_held(0, TS_A) ? TILE_TREE : TILE_FLOWERS;
        garden.plantings += *plant != 0;
        ts_save_write(&garden, sizeof garden);
        ts_sound_play(&sound_blip);
        show_plant(column, row);
    }

    ts_bar((LEFT + column) * TS_CELL_SIZE, (TOP + row) * TS_CELL_SIZE, TS_CELL_SIZE, TS_CELL_SIZE,
           TS_YELLOW | TS_BETWEEN);
    ts_label(160, 20, TS_YELLOW | TS_CENTER, "%u planted so far", (unsigned)garden.plantings);
    ts_label(160, 206, TS_WHITE | TS_SMALL | TS_CENTER, "A plants a tree, B plants flowers");
}

const ts_game ts_this_game = {.init = init, .update = update, .doubled = true};
