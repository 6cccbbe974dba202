// What counts as late, as busy and as hung.
#include "hal/registers.h"
#include "sim/board/meter.h"
#include "sim/rtl/frame.h"
#include "tests/board/expect.h"

static update_meter meter;
static machine_frame frame;

static bool ends_late(void) {
    meter_end_frame(&meter, &frame);
    return frame.late;
}

// Commits at the start of a frame, and begins the next update at a clock.
static void commit_until(uint32_t clock) {
    meter_phase(&meter, SYS_PHASE_NOW_COMMIT, 0);
    meter_phase(&meter, SYS_PHASE_NOW_UPDATE, clock);
}

static int power_on(G_GNUC_UNUSED void **state) {
    meter = (update_meter){0};
    return 0;
}

TEST(an_update_in_time_is_measured) {
    commit_until(MACHINE_VBLANK_CLOCKS);
    meter_phase(&meter, SYS_PHASE_NOW_WAIT, MACHINE_FRAME_CLOCKS / 4);
    assert_false(ends_late());
    assert_true(frame.cpu_busy == 0.25F);
    commit_until(100);
    assert_false(ends_late());
    assert_int_equal(frame.updates, 2);
}

TEST(a_frame_without_its_commit_is_late) {
    commit_until(100);
    assert_false(ends_late());
    meter_phase(&meter, SYS_PHASE_NOW_WAIT, 5);
    assert_true(ends_late());
    commit_until(100);
    assert_false(ends_late());
}

TEST(a_commit_past_vblank_is_late) {
    commit_until(MACHINE_VBLANK_CLOCKS + 1);
    assert_true(ends_late());
}

TEST(an_update_that_loads_is_never_late) {
    commit_until(100);
    meter_phase(&meter, SYS_PHASE_NOW_LOAD, 200);
    assert_false(ends_late());
    meter_phase(&meter, SYS_PHASE_NOW_UPDATE, 300);
    assert_false(ends_late());
    assert_false(ends_late());
}

static unsigned frames_until_hung(void) {
    unsigned count = 0;
    do {
        meter_end_frame(&meter, &frame);
    } while (frame.state != MACHINE_HUNG && ++count < 10000);
    return count;
}

TEST(an_endless_update_or_load_is_a_hang) {
    assert_int_equal(frames_until_hung(), 15 * MACHINE_FRAME_RATE);
    power_on(state);
    commit_until(100);
    assert_int_equal(frames_until_hung(), 3 * MACHINE_FRAME_RATE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(an_update_in_time_is_measured, power_on),
        cmocka_unit_test_setup(a_frame_without_its_commit_is_late, power_on),
        cmocka_unit_test_setup(a_commit_past_vblank_is_late, power_on),
        cmocka_unit_test_setup(an_update_that_loads_is_never_late, power_on),
        cmocka_unit_test_setup(an_endless_update_or_load_is_a_hang, power_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
