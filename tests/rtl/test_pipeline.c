// The fast path against --lockstep, bit for bit. `test_pipeline UPDATES` sets the length.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "common/alloc.h"
#include "sim/training/bare.h"
#include "tests/rtl/session.h"

static uint32_t updates = 24;

static void assert_same(const machine_frame *fast, const machine_frame *plain) {
    assert_int_equal(fast->write_count, plain->write_count);
    assert_memory_equal(fast->writes, plain->writes, fast->write_count * sizeof *fast->writes);
    assert_memory_equal(fast->samples, plain->samples, sizeof fast->samples);
    assert_memory_equal(fast->pixels, plain->pixels, sizeof fast->pixels);
    assert_int_equal(fast->state, plain->state);
    assert_int_equal(fast->updates, plain->updates);
    assert_int_equal(fast->late, plain->late);
    assert_true(fast->cpu_busy == plain->cpu_busy);
    assert_int_equal(fast->audio_underruns, plain->audio_underruns);
    if (plain->updates > 0) { // until then, sprites and the CPU's registers are still random
        assert_int_equal(fast->pc, plain->pc);
        assert_memory_equal(fast->sprite_pixels, plain->sprite_pixels, sizeof fast->sprite_pixels);
        assert_int_equal(fast->overflow_lines, plain->overflow_lines);
    }
}

static void compare(const char *program, uint32_t last_update) {
    static const unsigned painters[] = {0, 1, 3};
    session runs[COUNT_OF(painters)];
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        session_open(&runs[i], bare_flash(program, "", 0), last_update, painters[i]);

    const machine_frame *plain = NULL;
    unsigned lively_frames = 0;
    do {
        plain = session_next(&runs[0]);
        for (size_t i = 1; i < COUNT_OF(runs); i++)
            assert_same(session_next(&runs[i]), plain);
        lively_frames +=
            plain->pixels[300][100] != plain->pixels[200][500] && plain->samples[99][0];
    } while (plain->state == MACHINE_RUNNING);
    assert_int_equal(plain->state, MACHINE_ENDED);
    assert_true(lively_frames >= last_update / 4);

    for (size_t i = COUNT_OF(runs); i-- > 0;) {
        assert_int_equal(runs[i].log.size, runs[0].log.size);
        assert_memory_equal(runs[i].log.data, runs[0].log.data, runs[0].log.size);
        session_close(&runs[i]);
    }
}

static void random_bus_traffic_is_the_same(void **state) {
    (void)state;
    compare(BARE "tests/rtl/programs/traffic.bin", updates);
}

static void the_workout_is_the_same(void **state) {
    (void)state;
    compare(BARE "sim/training/workout.bin", 6);
}

static void it_can_be_closed_at_any_frame(void **state) {
    (void)state;
    for (unsigned frames = 0; frames < 3; frames++) {
        session run;
        session_open(&run, bare_flash(BARE "sim/training/workout.bin", "", 0), 0, 2);
        for (unsigned i = 0; i < frames; i++)
            assert_int_equal(session_next(&run)->state, MACHINE_RUNNING);
        session_close(&run);
    }
}

int main(int argc, char **argv) {
    if (argc == 2)
        updates = (uint32_t)strtoul(argv[1], NULL, 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_bus_traffic_is_the_same),
        cmocka_unit_test(the_workout_is_the_same),
        cmocka_unit_test(it_can_be_closed_at_any_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
