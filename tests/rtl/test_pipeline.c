// The fast path against --lockstep, bit for bit. `test_pipeline UPDATES` sets the length, and
// `test_pipeline UPDATES ROM...` compares those games' demos instead.
#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "common/rom_file.h"
#include "format/directory.h"
#include "hal/registers.h"
#include "sim/training/bare.h"
#include "tests/board/expect.h"
#include "tests/rtl/bare_run.h"
#include "tests/rtl/checkup_run.h"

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
        assert_int_equal(fast->cpu ? fast->cpu->pc : 0, plain->cpu ? plain->cpu->pc : 0);
        assert_memory_equal(fast->sprite_pixels, plain->sprite_pixels, sizeof fast->sprite_pixels);
        assert_int_equal(fast->overflow_lines, plain->overflow_lines);
    }
}

typedef struct {
    unsigned drawn, sounding; // frames that are not all one colour, and not all one level
} liveliness;

static bool varies(const void *items, size_t size, size_t item_size) {
    return memcmp(items, (const char *)items + item_size, size - item_size) != 0;
}

// Takes over `flash`.
static liveliness compare(uint8_t *flash, uint32_t last_update, unsigned load_frames) {
    bare_run runs[BARE_RUN_MODES];
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        uint8_t *copy = g_memdup2(flash, MACHINE_FLASH_SIZE);
        bare_run_open(&runs[i], copy, last_update, (bare_run_mode)i);
        runs[i].boot_frames += load_frames;
    }
    g_free(flash);

    const machine_frame *plain = NULL;
    liveliness seen = {0};
    do {
        plain = bare_run_next(&runs[0]);
        for (size_t i = 1; i < G_N_ELEMENTS(runs); i++) {
            assert_same(bare_run_next(&runs[i]), plain);
        }
        // A key takes no longer to show than on the hardware.
        assert_int_equal(runs[BARE_RUN_LIVE].asked, runs[BARE_RUN_LOCKSTEP].asked);
        seen.drawn += varies(plain->pixels, sizeof plain->pixels, sizeof **plain->pixels);
        seen.sounding += varies(plain->samples, sizeof plain->samples, sizeof *plain->samples);
    } while (plain->state == MACHINE_RUNNING);
    assert_int_equal(plain->state, MACHINE_ENDED);
    assert_int_equal(plain->updates, last_update);
    assert_true(seen.drawn >= last_update / 4);

    for (size_t i = G_N_ELEMENTS(runs); i-- > 0;) {
        assert_int_equal(runs[i].log->len, runs[0].log->len);
        assert_memory_equal(runs[i].log->str, runs[0].log->str, runs[0].log->len);
        bare_run_close(&runs[i]);
    }
    return seen;
}

static void compare_bare(const char *program, uint32_t last_update) {
    assert_true(compare(bare_flash(program, "", 0), last_update, 0).sounding >= last_update / 4);
}

TEST(the_demo_is_the_same) {
    g_autoptr(GString) rom = rom_read(*state);
    assert_non_null(rom);
    uint8_t *flash = memset(g_malloc(MACHINE_FLASH_SIZE), 0xFF, MACHINE_FLASH_SIZE);
    flash_directory *directory = directory_begin(flash + MACHINE_DIRECTORY);
    directory->boot.rom = directory_add(directory, rom->str, rom->len);
    directory->boot.demo = true;
    const liveliness seen = compare(flash, updates, 2 * MACHINE_FRAME_RATE);
    print_message("%u frames had a picture, and %u sound\n", seen.drawn, seen.sounding);
}

TEST(random_bus_traffic_is_the_same) {
    compare_bare(BARE "tests/rtl/programs/traffic.bin", updates);
}

TEST(the_workout_is_the_same) {
    compare_bare(BARE "sim/training/workout.bin", 6);
}

TEST(a_crash_report_names_the_very_instruction) {
    const checkup_order order = {CHECKUP_PLANT, MAP_RAM + MAP_RAM_SIZE / 2};
    g_autofree char *report = g_strdup_printf("fault: address at 0x%08x\n", order.address);
    for (bare_run_mode mode = 0; mode < BARE_RUN_MODES; mode++) {
        const checkup_finding found = checkup_run(order, mode);
        assert_int_equal(found.state, MACHINE_CRASHED);
        assert_string_equal(found.log, report);
    }
}

TEST(it_can_be_closed_at_any_frame) {
    for (unsigned frames = 0; frames < 3; frames++) {
        bare_run run;
        bare_run_open(&run, bare_flash(BARE "sim/training/workout.bin", "", 0), 0,
                      BARE_RUN_HEADLESS);
        for (unsigned i = 0; i < frames; i++) {
            assert_int_equal(bare_run_next(&run)->state, MACHINE_RUNNING);
        }
        bare_run_close(&run);
    }
}

int main(int argc, char **argv) {
    if (argc >= 2) {
        updates = (uint32_t)strtoul(argv[1], NULL, 0);
    }
    if (argc > 2) {
        int failures = 0;
        for (char **rom = argv + 2; *rom; rom++) {
            const struct CMUnitTest demo[] = {
                {.name = *rom, .test_func = the_demo_is_the_same, .initial_state = *rom}};
            failures += cmocka_run_group_tests(demo, NULL, NULL);
        }
        return failures != 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_bus_traffic_is_the_same),
        cmocka_unit_test(the_workout_is_the_same),
        cmocka_unit_test(a_crash_report_names_the_very_instruction),
        cmocka_unit_test(it_can_be_closed_at_any_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
