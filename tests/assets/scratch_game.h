// For tests of the asset compiler. Each runs in an empty folder, writes files there, and builds.
#ifndef TESSERA_TESTS_ASSETS_SCRATCH_GAME_H
#define TESSERA_TESTS_ASSETS_SCRATCH_GAME_H

#include <string.h>

#include <glib.h>

#include "hal/registers.h"
#include "tests/assets/pack_decoder.h"
#include "tests/harness/unit.h"
#include "tools/assets/assets.h"

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

extern assets_options options; // for the next build
extern assets_result built;    // by the last one
extern const char *messages;   // that it printed

const char *format(const char *pattern, ...) G_GNUC_PRINTF(1, 2); // lasts until the test ends

// The text with every `before` changed. It fails the test if there is none.
const char *replaced(const char *text, const char *before, const char *after);

void write_bytes(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *text);
const char *read_text(const char *path);
void copy_sample(const char *name); // from tests/assets/samples

// `color` gives 0xRGB or CLEAR, with ALPHA() added for a translucent pixel.
#define ALPHA(a) ((255 - (a)) << 12)
void write_png(const char *path, int width, int height, int (*color)(int x, int y));

// Palette entry i is the colour 0x00F + 0x100 * (i % 16) + 0x010 * (i / 16).
void write_indexed_png(const char *path, int width, int height, int clear,
                       int (*index)(int x, int y));

// Tiles of 16x16 that are unlike each other and their own turns, in 14 colours and clear.
int motley(int x, int y);

bool build_manifest(const char *text);

// These put the version and a name before the lines.
const void *build(const char *lines); // returns the first asset
void assert_refused(const char *lines, const char *pattern);

// Every pixel of the map is what `color` gives.
void assert_picture(const asset_map *map, int (*color)(int x, int y));

// A pattern is a regular expression.
void assert_matches(const char *text, const char *pattern);

#endif
