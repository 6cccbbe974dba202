// The video core as synthesis reads it, with every simulator gate open, against the reference
// model. `test_as_built FRAMES SEED` sets the run.
#include <stdlib.h>

#include "tests/board/expect.h"
#include "tests/rtl/scenes.h"

static unsigned frames = 60;
static uint32_t seed = 2;

TEST(random_frames_match) {
    video_pair *pair = pair_open(WHOLE_CORE, seed);
    compare_random_frames(pair, frames, seed);
    pair_close(pair);
}

int main(int argc, char **argv) {
    if (argc == 3) {
        frames = (unsigned)strtoul(argv[1], NULL, 0);
        seed = (uint32_t)strtoul(argv[2], NULL, 0);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_frames_match)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
