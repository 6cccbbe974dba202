// Tessera's game engine: all that a game can call. docs/api.md explains the ideas.
//
//     #include "assets.h" // made from game.txt; it includes this file
//
//     static int x = 312, y = 232;
//
//     static void init(void) { ts_map_show(0, &map_meadow); }
//
//     static void update(void) { // 60 times a second; all that it changes shows together
//         x += ts_pad_x(0);
//         if (ts_pad_pressed(0, TS_A)) ts_sound_play(&sound_jump);
//         ts_sprite_draw(&sprite_hero, 0, x, y, 0);
//     }
//
//     const ts_game ts_this_game = {.init = init, .update = update};
//
// Positions are pixels from the top left, or columns and rows of 16x16 cells. Cells and colours
// stay until changed. Sprites and labels last one update, and later ones cover earlier ones.
// Art loads when it is on the screen and leaves when it is not, so only the screen has to fit.
// What does not fit is left out, and the log says so. An argument out of range stops the game with
// the numbers and the fix. A division takes about 35 clocks, and floating point hundreds.
// docs/c-library.md lists what there is of the C library.
#ifndef TESSERA_H
#define TESSERA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hal/registers.h"

#define TS_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Formats are printf's. One call may make up to 1,536 bytes of text.
#define TS_FORMAT(position) __attribute__((format(printf, position, (position) + 1)))

// For this header's macros: stops the game if a number is out of range. A constant stays one.
#define TS_WITHIN_(macro, number, least, most)                                                     \
    (__builtin_constant_p(number) && (unsigned)(number) - (least) <= (most) - (least)              \
         ? (unsigned)(number)                                                                      \
         : ts_within_(macro, (int)(number), least, most))

typedef int32_t ts_fixed; // 16.16 fixed point: add and compare as they are

// ---- Assets. assets.h defines one of these for each line of game.txt.

// clang-format off
typedef struct { uint32_t id; } ts_map;     // map_*, picture_*
typedef struct { uint32_t id; } ts_tileset; // tiles_*
typedef struct { uint32_t id; } ts_sheet;   // sprite_*
typedef struct { uint32_t id; } ts_font;    // font_*
typedef struct { uint32_t id; } ts_sound;   // sound_*, music_*
// clang-format on

// ---- The game and its scenes

typedef struct ts_scene ts_scene;
typedef struct ts_theme ts_theme;

// Every game defines ts_this_game. If game.txt names a `card` (any picture of 320x240), the
// engine first shows it as a title screen, with its menu. A demo skips that.
typedef struct {
    void (*init)(void);          // starts a new game, after Restart too: set every variable here
    void (*update)(void);        // these two and `doubled` are the first scene
    bool doubled;                // 320x240, not 640x480
    int players;                 // 2 offers a choice of one or two
    unsigned (*bot)(int player); // the buttons that a bot holds in this update
    const ts_sound *music;       // starts at the title; null leaves on whatever is playing
    bool bare;                   // no title, pause menu, or VRAM kept for them

    const ts_theme *theme; // the look of its panels, menus and dialogue
    const ts_scene *title; // in place of the engine's title screen
    void (*pause)(void);   // called in place of the engine's pause menu
    // Draws the engine's title, pause and game-over menus; ts_menu_in_theme is one such function.
    void (*draw_menu)(const char *heading, const char *const *items, int count, int chosen);
} ts_game;

extern const ts_game ts_this_game;

// A scene starts with no cells, objects, status bar, raster list or effects. The camera is at 0, 0.
struct ts_scene {
    void (*init)(void);   // a load: it may take any time and change any number of cells
    void (*update)(void); // either may be null
    bool doubled;
    const ts_map *screen; // null, or a still picture of one layer, on layer 0 before init runs
};

typedef enum { TS_UP = 1 << 4, TS_DOWN = 1 << 5, TS_LEFT = 1 << 6, TS_RIGHT = 1 << 7 } ts_side;

// Each of these acts once this update is over. The scene must outlive the call.
void ts_scene_go(const ts_scene *scene);                  // through a short fade
void ts_scene_slide(const ts_scene *scene, ts_side from); // its screen pushes this one out
void ts_game_over(const char *message); // then initials, the high scores and the title
void ts_game_exit(void);                // to the launcher
void ts_game_end(void);                 // stops the console, and so the simulator

// A pushed scene runs over a still picture of the one beneath, and draws with sprites, panels and
// menus. Popping it brings back the camera, colours, effects and font, and the objects carry on.
// These too act once the update is over, unless it also changes the scene. Three can be on at once.
void ts_scene_push(const ts_scene *scene); // it has the screen size of the one beneath
// Pushes a scene that starts empty, with maps, cells and objects of its own, such as a battle. It
// fades in, and its pop fades back to the world as it was. There can be one at a time.
void ts_scene_visit(const ts_scene *scene);
void ts_scene_pop(void);
int ts_scene_depth(void); // how many are pushed

// For a title or a pause menu of the game's own:
void ts_game_start(int players); // a new game, as Start and Restart do
void ts_game_title(void);
void ts_scores_show(void); // and then the title

// Start or Select opens the pause menu. Keep some of them for the game until the scene ends:
void ts_pause_buttons(unsigned buttons); // those that still pause

// Brackets work too big for an update. The screen is black in between, and the time is not late.
void ts_load_begin(void);
void ts_load_end(void);

uint32_t ts_updates(void); // updates that this scene has finished; stands still in a pause
int ts_screen_width(void); // 640 or 320
int ts_screen_height(void);

// ---- Players and pads. Players are 0 and 1. A bot holds the pad of any who is not a person.

enum { TS_A = 1, TS_B = 2, TS_SELECT = 4, TS_START = 8 }; // with TS_UP to TS_RIGHT: any pad
enum { TS_X = 1 << 8, TS_Y = 1 << 9, TS_L = 1 << 10, TS_R = 1 << 11, TS_ANY = 0xFFF }; // SNES

// Each returns those of `buttons` that are so.
unsigned ts_pad_held(int player, unsigned buttons);
unsigned ts_pad_pressed(int player, unsigned buttons);  // went down in this update
unsigned ts_pad_released(int player, unsigned buttons); // came up in this update
unsigned ts_pad_repeated(int player, unsigned buttons); // pressed, or repeating like a key
int ts_pad_x(int player);                               // -1 left, 0, 1 right
int ts_pad_y(int player);                               // -1 up, 0, 1 down

int ts_players(void); // the 1 or 2 chosen in the menu; in a demo, as many as the game takes
bool ts_player_is_bot(int player);
bool ts_demo(void); // bots play every side, and nothing is saved

// ---- Cells. There are two layers of 64x32, which wrap. Layer 1 is in front.

typedef uint32_t ts_cell; // a tile with its palette, for this scene; add these with |

enum { TS_CELL_SIZE = 16, TS_STRIP = 2 }; // TS_STRIP is the status bar, as a layer

#define TS_EMPTY ((ts_cell)0)
#define TS_OVER ((ts_cell)1 << 14)  // hides sprites
#define TS_SOLID ((ts_cell)1 << 15) // on the map's layers, stops objects
// Shows one colour index, 0 to 7, as another.
#define TS_REPLACE(from, to)                                                                       \
    ((TS_WITHIN_("TS_REPLACE", from, 0, 7) | TS_WITHIN_("TS_REPLACE", to, 0, 7) << 3) << 20)
#define TS_REPLACE2(from, to) (TS_REPLACE(from, to) << 6) // a second pair

enum { TS_FLIP_H = 1 << 18, TS_FLIP_V = 1 << 19 };

// The cell flipped, and then turned clockwise by quarters. Tiles that differ only so are stored
// once, so a cell may have turns and flips of its own, which this takes into account.
static inline ts_cell ts_cell_turn(ts_cell cell, unsigned flips, int turns) {
    if (cell & VID_CELL_TURNS(1) && (flips == TS_FLIP_H || flips == TS_FLIP_V)) {
        flips ^= TS_FLIP_H | TS_FLIP_V; // the tile lies on its side
    }
    ts_cell turned = VID_CELL_TURNS(VID_CELL_TURNS_OF(cell) + (unsigned)turns);
    return ((cell & ~VID_CELL_TURNS_MASK) | turned) ^ flips;
}

typedef enum { TS_WHITE = 1, TS_YELLOW, TS_RED, TS_GREEN, TS_CYAN, TS_GREY, TS_BLACK } ts_ink;

ts_cell ts_tile(const ts_tileset *tiles, int index); // reads flash: keep the result if it is hot
ts_cell ts_block(ts_ink ink);                        // a square of one colour

// An update may change 256 cells; more make a black frame. Setting a cell to what it holds is no
// change.
void ts_cell_set(int layer, int column, int row, ts_cell cell);
ts_cell ts_cell_get(int layer, int column, int row); // slow: keep a grid of your own for rules
void ts_cell_fill(int layer, int column, int row, int columns, int rows, ts_cell cell);
void ts_cell_line(int layer, int column, int row, int to_column, int to_row, ts_cell cell);
// Takes the top left corner and the top edge, and turns them for the rest.
void ts_cell_frame(int layer, int column, int row, int columns, int rows, ts_cell corner,
                   ts_cell edge);

void ts_layer_enable(int layer, bool shown);   // once hidden, it takes any number of cells
void ts_layer_scroll(int layer, int x, int y); // added to what the camera gives
void ts_layer_parallax(int layer, int x_256, int y_256); // 256 moves with the camera, 0 stays put
void ts_layer_blend(unsigned style); // layer 1, at 320x240: 0, a TS_ALPHA_ style or TS_LIGHT
void ts_strip_show(int rows, unsigned background_color); // fixed rows on top; no sprites there

// ---- Text. A style is an ink, with any of these and the sprite styles below.

enum {
    TS_CENTER = 1 << 3,      // the position is the text's middle
    TS_ALIGN_RIGHT = 1 << 4, // the position is its right end
    TS_SMALL = 1 << 5,       // labels: the 8-pixel font, not the 16-pixel one
    TS_OPAQUE = 1 << 6,      // tile text: on black
};

// One glyph a cell. \n starts a line.
void ts_text(int layer, int column, int row, unsigned style, const char *format, ...) TS_FORMAT(5);
// Proportional text in sprites, at a place on the screen and on top of every cell. It is rendered
// only when it changes. \n starts a line. Returns its width.
int ts_label(int x, int y, unsigned style, const char *format, ...) TS_FORMAT(4);
void ts_bar(int x, int y, int width, int height, unsigned style); // a filled rectangle, likewise
void ts_font_use(const ts_font *font); // for this scene; null is the default
// Like snprintf, but it cuts only between characters, and returns the length of what it wrote.
int ts_format(char *text, size_t size, const char *format, ...) TS_FORMAT(3);

// ---- Sprites: 256 an update, in map pixels. Those off the screen cost nothing.

// A style is 0 or any of these, with TS_FLIP_H and TS_FLIP_V.
enum {
    TS_ON_SCREEN = 1 << 7, // ignore the camera
    TS_BETWEEN = 1 << 8,   // between the layers, not in front
    TS_BEHIND = 1 << 9,    // behind both
    TS_HIDDEN = 1 << 10,
    TS_ON_TOP = 1 << 21, // in front of TS_OVER cells too
};

// Translucent styles: one alpha, TS_LIGHT, or both for a fainter light. The layers show through
// such a sprite, but other sprites do not. Each palette that is shown so takes a second palette.
enum {
    TS_ALPHA_75 = 1 << 16,
    TS_ALPHA_50 = 2 << 16,
    TS_ALPHA_25 = 3 << 16,
    TS_LIGHT = 1 << 20, // its colours are added to those behind it
};
// The transparent index, in place of the sheet's.
#define TS_CLEAR(index) (TS_WITHIN_("TS_CLEAR", index, 0, 15) << 23 | 1U << 22)
// One of the sprites' palettes, from ts_palette_new().
#define TS_PALETTE(palette) (TS_WITHIN_("TS_PALETTE", palette, 16, 31) << 11)

void ts_sprite_draw(const ts_sheet *sheet, int frame, int x, int y, unsigned style);
// For a sheet with the options turns= or sizes=: the copy that is nearest to this angle, clockwise
// about its origin in 256ths of a turn, and to this size, where TS_ONE is as drawn.
void ts_sprite_draw_turned(const ts_sheet *sheet, int frame, int x, int y, int angle, ts_fixed size,
                           unsigned style);
// For a split screen: cuts the sprites that this update draws from now on to these rows, of which
// `bottom` is not one. An update may use three such ranges. Labels and bars are not cut.
void ts_sprites_clip(int top, int bottom);
bool ts_sprites_dropped(void); // a line of the last frame was over its limit; for diagnosis only
void ts_sheet_load(const ts_sheet *sheet); // in init: as many frames as fit, ahead of their use

typedef struct { // an animated sprite: start with {.sheet = &sprite_hero}
    const ts_sheet *sheet;
    unsigned style;
    uint16_t frame;
    bool finished; // a `once` animation has shown its last frame in full
    uint8_t angle; // as for ts_sprite_draw_turned
    ts_fixed size; // likewise, but 0 is as drawn too
    uint8_t step_, step_count_;
    uint16_t animation_, sheet_, wait_;
    uint32_t steps_;
} ts_sprite;

void ts_sprite_play(ts_sprite *sprite, int animation); // carries on if that one is running
void ts_sprite_show(ts_sprite *sprite, int x, int y);  // draws it, and moves its animation on

typedef struct { // a piece of a metasprite
    const ts_sheet *sheet;
    int16_t frame, x, y;
    unsigned style;
} ts_part;

// Draws the parts as one sprite. A flip mirrors the whole about x, y.
void ts_metasprite_draw(const ts_part *parts, int count, int x, int y, unsigned style);

// ---- Colours are 0xRGB. Palettes 0 to 15 are for tiles, and 16 to 31 for sprites.

void ts_backdrop(unsigned color);
void ts_color_set(int palette, int index, unsigned color);
unsigned ts_color_get(int palette, int index);
int ts_cell_palette(ts_cell cell); // it keeps this number for the scene, as do the next two
int ts_sheet_palette(const ts_sheet *sheet);
int ts_palette_new(int like); // a copy, for tiles or sprites as that one is
ts_cell ts_cell_with_palette(ts_cell cell, int palette);

// ---- Effects

enum { TS_TILES = 1, TS_SPRITES = 2 };

void ts_fade(int level, int updates); // towards -15 black, 0 normal or 15 white
void ts_flash(unsigned color, int updates);
void ts_shake(int pixels, int updates);                    // up to 16 pixels
void ts_shift(int x, int y);                               // moves the whole picture
void ts_tint(unsigned what, int red, int green, int blue); // TS_TILES, TS_SPRITES; -15 to 15
void ts_recolor(unsigned what, unsigned from, unsigned to);

// The raster list changes registers between lines, and runs every frame until replaced. Add its
// entries from the top down, and start with line 0. Lines are rows of pixels. A line takes 8
// entries, and any more run a line later.
void ts_raster_begin(int entries); // room for this many; 0 for no list
void ts_raster_scroll(int line, int layer, int x);
void ts_raster_color(int line, int palette, int index, unsigned color); // 0, 0 is the backdrop
void ts_raster_write(int line, uint32_t video_register, unsigned value);

// ---- Maps. Cells and tiles stream from flash as the camera moves, up to 16 pixels an update.

// Both are loads. A map of two layers takes both, so give it layer 0.
void ts_map_show(int layer, const ts_map *map);     // the map that the calls below ask about
void ts_scenery_show(int layer, const ts_map *map); // only a picture, repeated without end
int ts_map_width(void);                             // pixels
int ts_map_height(void);

void ts_camera_move(int x, int y);          // the map pixel at the top left; a long jump is a load
void ts_camera_follow(int x, int y);        // towards having this in the middle, but inside the map
void ts_camera_zone(int width, int height); // for this scene, "the middle" is a box of this size
int ts_camera_x(void);
int ts_camera_y(void);

// On a map's layers, ts_cell_set takes the map's columns and rows, and the cell stays changed for
// the scene. Its class is gone, and it is solid only with TS_SOLID. There is room for 112 such
// cells; for more, write TS_MAP_CHANGES(400); outside any function. Each takes 9 bytes.
#define TS_MAP_CHANGES(count)                                                                      \
    static uint32_t ts_change_words_[2 * ((count)*8 / 7 + 1)];                                     \
    const ts_changes ts_these_changes = {ts_change_words_, count, (count)*8 / 7 + 1}

typedef struct {
    uint32_t *words;
    int count;
    uint32_t slots;
} ts_changes;

typedef struct {
    int x, y;
} ts_point;

bool ts_map_solid(int column, int row); // in any part; outside the map, nothing is
bool ts_map_solid_at(int x, int y);     // a pixel, by its tiles' collision shapes
// Whether a line meets a solid pixel, or comes down on a one-way tile. `hit`, unless it is null,
// then gets the first such pixel.
bool ts_map_ray(ts_point from, ts_point to, ts_point *hit);
int ts_map_find(int column, int row, const char *class_name); // the layer with such a tile, or -1
void ts_map_place(int layer, int column, int row, const char *class_name); // a tile of that class

typedef struct { // Tiled's custom properties
    uint32_t address_, count_, map_;
} ts_properties;

typedef struct {                          // an object of one of the map's object layers
    int id, x, y, width, height, degrees; // x, y is its top left corner
    int points;                           // of a polygon or polyline
    unsigned style;                       // TS_FLIP_H, TS_FLIP_V, TS_HIDDEN
    char class_name[24], name[24];        // the build warns if one is cut short
    ts_properties properties;
    uint32_t next_, points_;
} ts_marker;

// for (ts_marker coin = {0}; ts_marker_next(&coin, "coin");) ...      A null class finds them all.
bool ts_marker_next(ts_marker *marker, const char *class_name);
ts_point ts_marker_point(const ts_marker *marker, int index); // in map pixels

ts_properties ts_map_properties(void);
ts_properties ts_layer_properties(int layer);
ts_properties ts_tile_properties(int layer, int column, int row);
// An int, bool, colour or object id; a float as a ts_fixed; a string, with a warning if it is cut.
int ts_property_int(ts_properties properties, const char *name, int otherwise);
int32_t ts_property_fixed(ts_properties properties, const char *name, int32_t otherwise);
bool ts_property_text(ts_properties properties, const char *name, char *text, size_t size);

// ---- The affine layer: a map of up to 1,024 pixels a side that turns and scales, at 320x240. On
// the rows that show it, it takes the place of both layers. Its angles are ts_fixeds, so that it
// turns smoothly: a turn is TS_FIXED(256).

// A load, best made first in a scene. The calls above then ask about this map, as layer 0.
void ts_affine_show(const ts_map *map, bool repeats);

typedef struct {           // a camera over the map, looking at the horizon
    ts_fixed x, y, height; // in map pixels
    ts_fixed angle;        // where it looks: 0 is right on the map, and TS_FIXED(64) down
    int horizon;           // a row of the screen; the layers show above it
    int top, bottom;       // its part of a split screen; a `bottom` of 0 is the screen's
    int focus;             // how far ahead the map has its own size; 0 for 163, to see 89 degrees
} ts_eye;

// Each adds a view to this update's raster list, or begins a list for it. Like any entries, views
// go from the top down, and show until the list is replaced.
void ts_affine_ground(const ts_eye *eye);
// From above: x, y is in the middle of the screen, and the map is turned clockwise about it.
void ts_affine_turn(ts_fixed x, ts_fixed y, ts_fixed angle, ts_fixed zoom);

typedef struct {
    int x, y;          // on the screen: draw there with TS_ON_SCREEN
    ts_fixed size;     // of a map pixel there, in screen pixels
    ts_fixed distance; // ahead of the eye, or up the screen; draw the furthest sprites first
} ts_spot;

// Where a point of the map is in the latest view. False if it is behind the eye, or so far off the
// screen that no sprite there could show.
bool ts_affine_project(ts_fixed x, ts_fixed y, ts_spot *spot);

// ---- Maths

#define TS_ONE 65536                                   // as a ts_fixed
#define TS_FIXED(number) ((ts_fixed)((number)*TS_ONE)) // an int, or a constant such as 0.25

// clang-format off
static inline int ts_whole(ts_fixed a) { return a >> 16; } // rounds down
static inline ts_fixed ts_mul(ts_fixed a, ts_fixed b) { return (ts_fixed)((int64_t)a * b >> 16); }
static inline int ts_abs(int a) { return a < 0 ? -a : a; }
static inline int ts_sign(int a) { return (a > 0) - (a < 0); }
static inline int ts_min(int a, int b) { return a < b ? a : b; }
static inline int ts_max(int a, int b) { return a > b ? a : b; }
static inline int ts_clamp(int a, int low, int high) { return ts_max(low, ts_min(a, high)); }
// clang-format on

ts_fixed ts_div(ts_fixed a, ts_fixed b); // too big a result is clamped
ts_fixed ts_sin(int angle);              // a turn is 256; 0 points right and 64 down
ts_fixed ts_cos(int angle);
int ts_angle(int x, int y); // of that direction
int ts_sqrt(uint32_t number);
int ts_random(int count);            // 0 to count - 1, from the run's seed
int ts_random_in(int low, int high); // both included

// ---- Objects. After the scene's update, each updates and moves; then all collide, then draw.

typedef struct ts_object ts_object;

typedef struct {
    int16_t x, y, width, height;
} ts_box;

typedef struct { // what objects of one kind share; leave out what you don't need
    void (*init)(ts_object *self);
    void (*update)(ts_object *self);
    void (*draw)(ts_object *self);                  // default: ts_object_draw
    void (*hit)(ts_object *self, ts_object *other); // in each update that they touch, nearest first
    void (*bump)(ts_object *self, ts_side side, int column, int row); // it met this solid cell
    const ts_sheet *sheet; // starts on the sheet's first animation
    ts_box box;            // from its position; default: the sheet's
    uint8_t group;         // 0 to 7; higher groups are drawn on top
    uint8_t hits;          // TS_GROUP(a) | TS_GROUP(b): the groups that `hit` hears of
    bool solid;            // solid cells stop it; with gravity, it walks on slopes
    bool vanishes;         // dies once it is 64 pixels off the screen
    ts_fixed gravity;      // added to vy each update
    ts_fixed fall_limit;   // the most that gravity makes vy; 0 for no limit
    ts_fixed bounce;       // the share of its speed that a bump gives back
    uint16_t lifetime;     // dies after this many updates; 0 for never
} ts_kind;

#define TS_GROUP(group) (1U << (group))

struct ts_object {
    ts_fixed x, y, vx, vy; // in map pixels, and pixels an update; it stops at 32,767
    ts_box box;
    ts_sprite sprite;
    const ts_kind *kind; // null once it is dead
    void *data;          // its own memory, zeroed
    int age;             // updates so far
    uint8_t touching;    // the ts_sides on which its last move met solid cells
    uint8_t flags_;
    uint16_t order_;
    ts_fixed from_x_, from_y_;
    int16_t left_, top_, right_, bottom_;
    ts_object *next_, *link_;
};

// Write this once, outside any function: TS_OBJECT_POOL(128, struct enemy). Each object takes
// 92 bytes, and one of that type as its `data`: use a union for several.
#define TS_OBJECT_POOL(count, type)                                                                \
    _Static_assert((count) <= 1024, "that is more objects than RAM holds");                        \
    static ts_object ts_pool_objects_[count];                                                      \
    static type ts_pool_data_[count];                                                              \
    const ts_pool ts_this_pool = {ts_pool_objects_, ts_pool_data_, count, sizeof(type)}

typedef struct {
    ts_object *objects;
    void *data;
    size_t count, data_size;
} ts_pool;

// Null if the pool is full. Runs init at once. An object spawned by another first updates, moves
// and collides in the next update.
ts_object *ts_object_spawn(const ts_kind *kind, int x, int y);
void ts_object_kill(ts_object *object); // safe at any time; its memory lasts until the update ends
void ts_object_draw(ts_object *object); // its sprite, at its position
// In `hit`: backs `self` up to where it met `other` and bounces it. Returns its side that touched.
ts_side ts_object_bounce(ts_object *self, const ts_object *other);
void ts_object_carry(ts_object *platform); // from now on, solid objects land on its box and ride
ts_object *ts_object_riding(const ts_object *object); // the platform that it stands on, or null
void ts_object_drop(ts_object *object); // through the one-way tile or platform that it stands on
bool ts_object_on_screen(const ts_object *object, int margin);
int ts_object_count(unsigned groups); // TS_GROUP bits
// For this scene, draws these groups as one, with the boxes that end lowest on the map in front.
void ts_objects_sort(unsigned groups);

static inline ts_point ts_object_position(const ts_object *object) { // in whole pixels
    return (ts_point){ts_whole(object->x), ts_whole(object->y)};
}

// for (ts_object *o = ts_object_first(ENEMIES); o; o = ts_object_next(o)) ...
ts_object *ts_object_first(int group);
ts_object *ts_object_next(const ts_object *object);

// ---- Worlds of several maps, and finding the way in them. docs/worlds.md explains these.

typedef struct {       // of any map, on show or not
    int width, height; // pixels
    ts_properties properties, layers[2];
} ts_map_info;

ts_map_info ts_map_read(const ts_map *map);
bool ts_marker_next_in(const ts_map *map, ts_marker *marker, const char *class_name);
bool ts_map_named(const char *name, ts_map *map); // "cave" finds map_cave
const char *ts_map_name(const ts_map *map);       // for a save; it lasts until the next call

typedef struct { // where to spawn somebody
    ts_map map;
    int x, y;
    ts_properties door; // of the door that led there
} ts_place;

ts_place ts_place_named(const ts_map *map, const char *marker_name);
// A door is a marker of class "door". Its property `map` names a map, and `to` a marker there.
// True, with where it leads, in the update that the walker's box comes onto one.
bool ts_door_entered(ts_object *walker, ts_place *place);

// A path is a shortest way round solid cells, in steps left, right, up and down. These calls take
// and give cells, as columns and rows. Either end may itself be solid, as a chest is.

typedef enum { TS_PATH_FOUND, TS_PATH_SEARCHING, TS_PATH_NONE } ts_path_state;

// Gives the cell to go to next. It works for only a part of each update, so while the answer is
// TS_PATH_SEARCHING, ask again in the next. Until a way is found, `next` gets `from`.
ts_path_state ts_path_step(ts_point from, ts_point to, ts_point *next);
void ts_path_effort(int percent); // of a frame, for all such calls together; at first 20

// Sets the velocity that takes its box's middle along a path to this pixel. It stands still while
// the path is being sought. False if there is none.
bool ts_object_seek(ts_object *object, int x, int y, ts_fixed speed);

// A whole path at once, however long that takes. Stores up to `most` cells that follow `from`, and
// returns the number of steps, or -1 if there is no way.
int ts_path_find(ts_point from, ts_point to, ts_point *cells, int most);

// Paths keep within 128x128 cells about their two ends, which takes 4 KiB of RAM. For more or for
// less, write TS_PATH_AREA(96, 72); outside any function.
#define TS_PATH_AREA(columns, rows)                                                                \
    static uint32_t ts_path_words_[((columns) + 31) / 32 * 2 * (rows)];                            \
    static bool ts_path_due_[rows];                                                                \
    const ts_path_area ts_this_path_area = {ts_path_words_, ts_path_due_, columns, rows}

typedef struct {
    uint32_t *words;
    bool *due;
    int columns, rows;
} ts_path_area;

// ---- Paragraphs, panels, menus and dialogue, which docs/menus.md explains. They are sprites at
// places on the screen, and last one update. From the first of them on, all that a scene's update
// draws is in front of the objects. In their text, {red} or any ink's name changes the ink, {}
// changes it back, and {{ is a brace.

struct ts_theme {          // leave out what you don't need
    const ts_sheet *frame; // nine frames, in three rows, such as the kit's sprite_panel
    const ts_font *font;   // default: the kit's that suits the screen's size
    ts_ink ink, highlight; // default: white, and yellow for the chosen item of a menu
    unsigned panel_style;  // such as TS_ALPHA_75
    int padding;           // from a panel's edge to its text; default: 8, or 16 at 640x480
    int line_gap;          // more pixels between lines
    ts_fixed speed;        // letters that dialogue types in an update; default: 1; at most 12
    const ts_sound *voice; // plays as it types
};

void ts_theme_use(const ts_theme *theme); // until changed; null is ts_this_game's

void ts_panel(ts_box box); // the theme's frame, filled out to this size

// Wraps text to a width, and returns its height. With TS_HIDDEN it only measures.
int ts_paragraph(int x, int y, int width, unsigned style, const char *format, ...) TS_FORMAT(5);
int ts_text_width(unsigned style, const char *text); // of its longest line, with no wrapping
int ts_line_height(unsigned style);
const char *ts_text_wrap(int width, unsigned style, const char *text); // where its next line starts

typedef struct {
    ts_box box;               // its panel; a width or a height of 0 fits the items
    const char *const *items; // what follows a tab goes at the right
    int count;
    int columns;                         // more than 1 makes a grid
    int row_height;                      // default: a line of text
    void (*draw)(int item, ts_box cell); // in place of `items`
    int chosen;                          // where the cursor is
    int top_;
} ts_menu;

enum { TS_MENU_OPEN = -1, TS_MENU_CANCELLED = -2 };

// Draws it, and follows player 0's pad. Returns the item that A picks, or one of those two.
int ts_menu_update(ts_menu *menu);
void ts_menu_draw(ts_menu *menu); // only draws

// Each pushes a scene that types the text out, page by page; a blank line starts a page. `then` may
// be null, and runs once it has been popped. The texts must last until then.
void ts_say(const char *text, void (*then)(void));
// `answers` has one on each line, as in "Yes\nNo". B picks the last.
void ts_ask(const char *text, const char *answers, void (*then)(int answer));

typedef struct {      // the same box, for a game that goes on behind it
    ts_box box;       // default: three lines at the foot of the screen
    bool waits;       // the last page stays until `text` is set to null
    const char *text; // the page on show and all after it; null if the box is closed
    bool typed;       // all of this page shows
    bool last_page;
    bool hurried_;
    uint8_t ink_;
    ts_fixed letters_;
} ts_dialogue;

void ts_dialogue_start(ts_dialogue *dialogue, const char *text);
bool ts_dialogue_update(ts_dialogue *dialogue); // draws it and follows the pad; false once closed

// For ts_this_game.draw_menu: the title's and the pause menu's choices, in the theme.
void ts_menu_in_theme(const char *heading, const char *const *items, int count, int chosen);

// ---- Sound. Six effects play at once, and a seventh cuts off the one nearest its end. A stereo
// effect counts as two. A volume, pan or pitch outside its range is held to it, with a warning.

typedef uint32_t ts_voice; // one playing of an effect; 0 is none

ts_voice ts_sound_play(const ts_sound *sound);
// Volume 0 to 128; pan -128 left to 128 right; pitch TS_ONE / 256 to TS_FIXED(2).
void ts_voice_set(ts_voice voice, int volume, int pan, ts_fixed pitch);
void ts_voice_stop(ts_voice voice);
bool ts_voice_playing(ts_voice voice);

void ts_music_play(const ts_sound *music); // carries on if it is playing; null stops
// Fades the music out over this many updates, and then `next` in over as many. It may be null.
void ts_music_fade(const ts_sound *next, int updates);
void ts_music_pause(void); // until ts_music_resume, ts_music_play or ts_music_fade
void ts_music_resume(void);
void ts_music_jingle(const ts_sound *jingle); // plays it once in place of the music, which returns
bool ts_music_playing(void);      // or paused, or a jingle; false once it has ended or faded out
void ts_music_volume(int volume); // 0 to 128; at first 56, which leaves room for effects

// ---- Saves. Each call takes a few frames that do not count as late. A write happens whole or not
// at all, even in a power cut.
//
// A save outlives the game's updates, so add new fields at its end: a read gives what is saved and
// then zeros, and a shorter write keeps the rest. A read is false if nothing is saved. A write is
// false if the flash has no room for a new save or is worn out. In a demo it is true, and does
// nothing.

enum { TS_SAVE_SIZE = 192, TS_SLOT_SIZE = 8192, TS_SLOT_NAME_LENGTH = 23, TS_SCORES = 5 };

// One small record, for settings or progress.
bool ts_save_read(void *record, size_t size);
bool ts_save_write(const void *record, size_t size);
size_t ts_save_size(void); // of what is saved; 0 if nothing is

// Any number of larger ones, each under a name such as "file 1".
bool ts_slot_read(const char *name, void *data, size_t size);
bool ts_slot_write(const char *name, const void *data, size_t size);
size_t ts_slot_size(const char *name);
bool ts_slot_erase(const char *name);

void ts_score_submit(int player, uint32_t score); // before ts_game_over; a bot's is ignored
uint32_t ts_score_best(void);

// ---- The games in flash, for a launcher

typedef struct {
    char title[32];
    bool has_card;
    ts_map card; // for a scene's `screen`
} ts_library_game;

int ts_library_count(void);
ts_library_game ts_library_get(int index);
// Starts it once this update is over. If its card is this scene's screen, the picture never
// breaks. A demo comes back after half a minute, or at any button.
void ts_library_start(int index, bool demo);
int ts_library_last(void);            // the game that has just exited or been refused, or -1
bool ts_library_last_was_demo(void);  // and it ran to its end, with no button pressed
const char *ts_library_refusal(void); // why that game would not start, or null

ts_point ts_start_point(void); // where `tessera view --at` asked to look

// ---- The log, and the hardware itself

void ts_log(const char *format, ...) TS_FORMAT(1); // a line; 250 clocks a letter
_Noreturn void ts_stop(const char *format, ...) TS_FORMAT(1);

#define TS_ASSERT(condition)                                                                       \
    ((condition) ? (void)0 : ts_stop("%s:%d: assertion failed: %s", __FILE__, __LINE__, #condition))

static inline unsigned ts_within_(const char *macro, int number, int least, int most) {
    if (number < least || number > most) {
        ts_stop("%s takes %d to %d, and was given %d", macro, least, most, number);
    }
    return (unsigned)number;
}

// Offsets are the VID_ and AUD_ names of the register reference. A video write lands in vblank
// after the engine's own, and counts as a changed cell. The engine sets ENABLE, MODE, SHIFT,
// RASTER, LAYER and EFFECT in every update, so write those in every update too.
void ts_video_write(uint32_t offset, uint32_t value);
uint32_t ts_video_read(uint32_t offset);
void ts_audio_write(uint32_t offset, uint32_t value); // at once
uint32_t ts_vram_new(size_t bytes);                   // the offset of VRAM that is yours this scene
uint32_t ts_cell_word(ts_cell cell); // as the core's CELL word; its tile stays in VRAM this scene
void ts_sprite_raw(uint32_t across, uint32_t down); // the two words of VID_SPRITE

#endif
