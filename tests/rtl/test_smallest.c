// The video core built with one layer, three sprites, no raster list and none of FEATURES, against
// the reference model.
#include "tests/board/expect.h"
#include "tests/rtl/scenes.h"

TEST(random_frames_match) {
    video_pair *pair = pair_open(
        (core_size){
            .no_layer1 = true, .no_raster = true, .sprites = 3, .no_features = ALL_FEATURES},
        1);
    compare_random_frames(pair, 24, 1);
    pair_close(pair);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_frames_match)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
