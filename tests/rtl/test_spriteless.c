// The video core built with no sprites and no translucency, against the reference model.
#include "hal/registers.h"
#include "tests/board/expect.h"
#include "tests/rtl/scenes.h"

TEST(random_frames_match) {
    video_pair *pair =
        pair_open((core_size){.sprites = 0, .no_features = VID_FEATURES_TRANSLUCENCY_MASK}, 1);
    compare_random_frames(pair, 8, 1);
    pair_close(pair);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_frames_match)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
