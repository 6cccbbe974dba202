// For tests of the readers: what each makes of the one asset on a manifest line. Each builds the
// line first, as build() does, and its result lasts until the next.
#ifndef TESSERA_TESTS_ASSETS_READING_H
#define TESSERA_TESTS_ASSETS_READING_H

#include "tests/assets/scratch_game.h"
#include "tools/assets/font/font.h"
#include "tools/assets/map/compose.h"
#include "tools/assets/sprite/sprite.h"

sprite_sheet read_sprite(const char *line);
font_face read_font(const char *line, const char *used_characters);
const map *read_map(const char *line);

// The map that was read last, cut into the cells of one hardware layer.
draft compose_last_map(void);

// 0xAARRGGBB of a frame, at (x, y) of the sheet's box.
uint32_t frame_pixel(const sprite_sheet *sheet, int frame, int x, int y);

// Each animation and its frames, as in "walk: 0 1 2; die: 3 4 once".
const char *describe_animations(const sprite_sheet *sheet);

// Each property, as in "speed=3 name=Bob".
const char *describe_properties(const GArray *properties);

// For cmocka_run_group_tests().
int reading_end(void **state);

#endif
