// Reads game.txt. docs/assets.md gives the syntax.
#ifndef TESSERA_ASSETS_MANIFEST_H
#define TESSERA_ASSETS_MANIFEST_H

#include "tools/assets/job.h"

typedef enum {
    KIND_MAP,
    KIND_PICTURE,
    KIND_TILES,
    KIND_SPRITE,
    KIND_FONT,
    KIND_SOUND,
    KIND_MUSIC,
    KIND_COUNT,
} request_kind;

typedef struct {
    int x, y;
} pair;

typedef struct {
    int first, last; // frames; they may run backwards
    int updates;     // of each; 0 if the manifest does not say
} frame_run;

typedef struct {
    const char *name;
    GArray *runs; // frame_run
    bool once;
} animation_request;

// One asset to compile. A number that the manifest leaves out is 0, unless a default is given.
typedef struct {
    request_kind kind;
    const char *name, *symbol; // "hero", "sprite_hero"
    const char *path;
    const char *manifest; // where it was asked for; NULL for `view` and `play`
    long line;
    const char *words;    // the whole line, in a standard form
    uint64_t options_set; // a bit for each
    bool always;
    bool card;    // the launcher shows it, beside its own art
    bool preview; // for `view` or `play`

    int scale; // 1
    int palettes;
    uint32_t clear; // ARGB
    bool indexed;
    bool hard;   // no translucency: a pixel is opaque from 50% up, and else clear
    bool affine; // a map for the affine layer

    bool blocks;                        // tiles fill their cells, whatever their collision shapes
    const char *level;                  // of an LDtk project
    const char *solid, *one_way, *over; // names in such a project, with commas between
    const char *front;                  // its first layer on the front hardware layer

    pair size;
    int margin, spacing;
    pair origin;
    bool has_origin, centered;
    GArray *animations; // animation_request
    int turns;
    GArray *sizes; // int: percentages, rising; NULL if there are none

    const char *chars;
    const char *used_characters; // those beyond ASCII that the game's text has
    int pixels;
    bool proportional;
    int gap; // 1
    int space;

    int rate;   // the mixer's
    int bits;   // 16
    int volume; // 100
    bool stereo, exact, once, loop, has_bits, has_loop_points;
    pair loop_points;
} request;

typedef enum { DATA_BYTES, DATA_TEXT, DATA_TABLE, DATA_KINDS } data_kind;

// A file that becomes constants in C.
typedef struct {
    data_kind kind;
    const char *name, *symbol; // "story", "text_story"
    const char *path;
    long line;
} data_request;

typedef struct {
    const char *name, *title, *id; // the id may be NULL
    uint32_t stack, heap;          // bytes; 0 if the manifest does not say
    GArray *sources;               // const char *
    GArray *requests;              // request
    GArray *data;                  // data_request
} manifest;

request request_new(job *j, request_kind kind, const char *name, const char *path);

// `defaults` is the path of the kit's own manifest, or NULL.
manifest manifest_read(job *j, const char *path, const char *defaults);

// Sets one option from a word such as "size=16x24".
void request_set_option(job *j, request *r, const char *word);
const char *request_kind_name(request_kind kind);

#endif
