// Things for the video core and the reference model to draw.
#ifndef TESSERA_TESTS_SCENES_H
#define TESSERA_TESTS_SCENES_H

#include "sim/training/dice.h"
#include "tests/rtl/video_pair.h"

enum { EVERYTHING = 0xF, ALL_FEATURES = 7, NO_TARGET = 1023, END_OF_LIST = 63 };

// A sprite with a random look and image.
void place_sprite(video_pair *pair, dice *d, uint32_t number, int x, int y, int width, int height);

uint32_t raster_entry(uint32_t offset, uint32_t value, uint32_t wait);
void run_list(video_pair *pair, uint32_t address);

// Fills a page with random affine cells.
void random_affine_map(video_pair *pair, dice *d, uint32_t page);

// Frames in which all features mix, with hostile values and with writes at any time.
void compare_random_frames(video_pair *pair, unsigned count, uint32_t seed);

#endif
