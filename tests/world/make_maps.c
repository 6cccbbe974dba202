// Writes the assets that manifest.txt names into the current folder.
#include <glib.h>
#include <png.h>

#include "tests/world/layout.h"

enum { SHEET_SIDE = 576, FLIPS_SHIFT = 29 };

#define FLIPPED 0x80000000U // left to right

static void write_png(const char *path, int width, int height) {
    g_autofree uint8_t *grey = g_malloc((size_t)width * (size_t)height);
    memset(grey, 0xFF, (size_t)width * (size_t)height);
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_GRAY};
    if (!png_image_write_to_file(&image, path, 0, grey, 0, NULL)) {
        g_error("cannot write %s", path);
    }
}

#define TRUTH(name) "<properties><property name='" name "' type='bool' value='true'/></properties>"
#define SHAPE(object) "<objectgroup><object id='1' " object "</object></objectgroup>"
#define RAMP SHAPE("x='0' y='0'><polygon points='0,16 16,0 16,16'/>")

// clang-format off
static const char TILES[] =
    "<tile id='0'>" TRUTH("solid") "</tile>"
    "<tile id='1'>" TRUTH("one_way") "</tile>"
    "<tile id='2' type='half'>" SHAPE("x='0' y='8' width='16' height='8'>") "</tile>"
    "<tile id='3'>" SHAPE("x='1' y='3' width='12' height='12'><ellipse/>") "</tile>"
    "<tile id='4'>" SHAPE("x='0' y='0'><polyline points='0,2 16,13'/>") "</tile>"
    "<tile id='5'>" RAMP "</tile>"
    "<tile id='6'>" TRUTH("one_way") RAMP "</tile>";

static const char HALL[] =
    "<objectgroup>"
    "<object id='1' name='start' x='100' y='100'><point/></object>"
    "<object id='2' type='door' x='304' y='96' width='16' height='32'><properties>"
    "<property name='map' type='file' value='../rooms/Wine Cave.tmx'/>"
    "<property name='key' type='int' value='3'/></properties></object>"
    "<object id='3' type='door' x='32' y='96' width='16' height='16'><properties>"
    "<property name='to' value='start'/></properties></object>"
    "<object id='4' type='door' x='96' y='192' width='16' height='16'><properties>"
    "<property name='map' value='attic'/></properties></object>"
    "</objectgroup>";

static const char WINE_CAVE[] =
    "<properties><property name='title' value='The cave'/></properties><objectgroup>"
    "<object id='1' name='steps' type='door' x='32' y='48' width='16' height='16'><properties>"
    "<property name='map' value='hall'/></properties></object>"
    "</objectgroup>";
// clang-format on

typedef struct {
    const char *path;
    int columns, rows;
    uint32_t (*tile_at)(int column, int row);
    const char *extras;
    int tile_size;
    bool walled;
} plan;

static GString *more_tiles;
static uint32_t next_tile;

static void write_map(plan p) {
    int size = p.tile_size ? p.tile_size : 16;
    g_autoptr(GString) cells = g_string_new("");
    g_string_truncate(more_tiles, 0);
    next_tile = FIRST_HILL_TILE;
    for (int row = 0; row < p.rows; row++) {
        for (int column = 0; column < p.columns; column++) {
            bool edge = column % (p.columns - 1) == 0 || row % (p.rows - 1) == 0;
            g_string_append_printf(cells, "%s%u", cells->len ? "," : "",
                                   edge && p.walled ? WALL
                                   : p.tile_at      ? p.tile_at(column, row)
                                                    : NOTHING);
        }
    }
    g_autofree char *text = g_strdup_printf(
        "<map version='1.8' orientation='orthogonal' width='%d' height='%d' tilewidth='%d' "
        "tileheight='%d'><tileset firstgid='1' name='tiles' tilewidth='%d' tileheight='%d'>"
        "<image source='tiles.png'/>%s%s</tileset>%s"
        "<layer name='land' width='%d' height='%d'><data encoding='csv'>%s</data></layer></map>\n",
        p.columns, p.rows, size, size, size, size, TILES, more_tiles->str, p.extras ? p.extras : "",
        p.columns, p.rows, cells->str);
    if (!g_file_set_contents(p.path, text, -1, NULL)) {
        g_error("cannot write %s", p.path);
    }
}

static uint32_t maze_tile(int column, int row) {
    return maze_has_wall(column, row) ? WALL : NOTHING;
}

static uint32_t shelves_tile(int column, int row) {
    (void)column;
    return row % 3 == 2 ? WALL : NOTHING;
}

// The same shelves, with a hill on every six cells of each. Two thirds of the way is a slope.
static uint32_t terraces_tile(int column, int row) {
    static const uint32_t hill[] = {NOTHING, WEDGE, WEDGE | FLIPPED, WEDGE, WALL, WEDGE | FLIPPED};
    return row % 3 == 1 && column < 37 ? hill[(column - 1) % 6] : shelves_tile(column, row);
}

static uint32_t yard_tile(int column, int row) {
    int height = YARD_ROWS - 2 - row;
    if ((row == PLANK_ROW && (column == PLANK_COLUMN || column == PLANK_COLUMN + 1)) ||
        (column == STACK_COLUMN && height < 3)) {
        return PLANK;
    }
    if (column == STAIRS_COLUMN + height && height < 3) {
        return STAIRS;
    }
    return column == HALF_COLUMN && height == 0 ? LOWER_HALF : NOTHING;
}

// Each tile that the ground's line passes through is a new one.
static uint32_t hills_tile(int column, int row) {
    int left = hill_y(column) - row * HILL_TILE;
    int right = hill_y(column + 1) - row * HILL_TILE;
    if (MIN(left, right) >= HILL_TILE || MAX(left, right) <= 0) {
        return left <= 0 && right <= 0 ? WALL : NOTHING;
    }
    g_string_append_printf(
        more_tiles,
        "<tile id='%u'>" SHAPE("x='0' y='0'><polygon points='0,%d %d,%d %d,999 0,999'/>") "</tile>",
        next_tile - 1, left, HILL_TILE, right, HILL_TILE);
    return next_tile++;
}

static uint32_t rubble_tile(int column, int row) {
    uint32_t hash = scatter(column, row);
    return hash % 5 != 0 ? NOTHING : (WALL + hash / 5 % STAIRS) | (hash >> 12 & 7) << FLIPS_SHIFT;
}

int main(void) {
    more_tiles = g_string_new("");
    write_png("tiles.png", SHEET_SIDE, SHEET_SIDE);
    write_png("ball.png", 16, 8);
    write_png("crate.png", 32, 16);
    const plan plans[] = {
        {"hall.tmx", 20, 15, .walled = true, .extras = HALL},
        {"wine_cave.tmx", 10, 8, .walled = true, .extras = WINE_CAVE},
        {"maze.tmx", MAZE_COLUMNS, MAZE_ROWS, .tile_at = maze_tile},
        {"shelves.tmx", 40, 30, shelves_tile, .walled = true},
        {"terraces.tmx", 40, 30, terraces_tile, .walled = true},
        {"yard.tmx", YARD_COLUMNS, YARD_ROWS, yard_tile, .walled = true},
        {"hills.tmx", HILL_COLUMNS, HILL_ROWS, hills_tile, .tile_size = HILL_TILE},
        {"rubble.tmx", RUBBLE_COLUMNS, RUBBLE_ROWS, rubble_tile, .walled = true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(plans); i++) {
        write_map(plans[i]);
    }
    return 0;
}
