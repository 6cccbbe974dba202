// A release's ROMs and today's games write to one flash, and neither loses the other's saves. It is
// linked with the release's own save.c, whose functions the makefile renames.

#include "tests/harness/unit.h"
#include "tests/saves/crowd.h"

bool release_save_read(const save_area *area, const char *owner, save_kind kind, void *data,
                       size_t size);
bool release_save_write(const save_area *area, const char *owner, save_kind kind, const void *data,
                        size_t size);

static bool read_as_released(const save_area *area, const char *owner, void *data) {
    return release_save_read(area, owner, SAVE_RECORD, data, SAVE_DATA_SIZE);
}

static bool write_as_released(const save_area *area, const char *owner, const void *data) {
    return release_save_write(area, owner, SAVE_RECORD, data, SAVE_DATA_SIZE);
}

TEST(old_and_new_games_share_the_log_through_power_cuts) {
    crowd_run(&(crowd_desc){read_as_released, write_as_released, false, 30000, 1});
}

TEST(new_games_go_on_saving_in_a_log_that_old_ones_filled) {
    crowd_run(&(crowd_desc){read_as_released, write_as_released, true, 1000, 2});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_and_new_games_share_the_log_through_power_cuts),
        cmocka_unit_test(new_games_go_on_saving_in_a_log_that_old_ones_filled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
