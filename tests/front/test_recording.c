// Recordings as people type them, and as the simulator writes them.
#include <stdlib.h>
#include <string.h>

#include "format/rom.h"
#include "hal/hal.h"
#include "sim/front/recording.h"
#include "tests/harness/unit.h"

TEST(every_way_of_typing_it_reads_the_same) {
    static const char *const texts[] = {
        "120 1 up+a\n125 2 start\n130 1 none\n",
        "\357\273\277120 1 up+a\r\n125 2 start\r\n130 1 none",
        "120 1 up+a\r125 2 start\r130 1 none\r",
        "# jump\n\n  120\t1\tA + Up  # now\n130 01 NONE\n125 2 Start\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        recording read = {0};
        assert_true(recording_parse(&read, "test", texts[i], strlen(texts[i])));
        assert_int_equal(recording_buttons(&read, 119, 0), 0);
        assert_int_equal(recording_buttons(&read, 120, 0), HAL_BUTTON_UP | HAL_BUTTON_A);
        assert_int_equal(recording_buttons(&read, 129, 0), HAL_BUTTON_UP | HAL_BUTTON_A);
        assert_int_equal(recording_buttons(&read, 130, 0), 0);
        assert_int_equal(recording_buttons(&read, 124, 1), 0);
        assert_int_equal(recording_buttons(&read, 9999, 1), HAL_BUTTON_START);
        recording_free(&read);
    }
}

TEST(what_is_written_reads_back) {
    enum { UPDATES = 3000, WRITTEN = 2000 };
    recording played = {.seed = UINT32_MAX, .demo = true, .saves = g_malloc0(FLASH_SAVES_SIZE)};
    memset(played.saves + 5, 0xFF, FLASH_SAVES_SIZE - 10);
    uint32_t noise = 1;
    for (uint32_t i = 0; i < 2 * UPDATES; i++) {
        noise = noise * 1664525 + 1013904223;
        recording_note(&played, 1 + i / 2, i % 2, noise >> 31 ? noise >> 12 & 0xFFF : 0);
    }
    g_autoptr(GString) text = recording_format(&played, WRITTEN);
    recording read = {0};
    assert_true(recording_parse(&read, "test", text->str, text->len));
    assert_true(read.has_seed && read.seed == UINT32_MAX && read.demo && read.frames == WRITTEN);
    assert_memory_equal(read.saves, played.saves, FLASH_SAVES_SIZE);
    for (uint32_t i = 0; i < 2 * UPDATES; i++) {
        uint32_t update = 1 + i / 2;
        assert_int_equal(recording_buttons(&read, update, i % 2),
                         recording_buttons(&played, update < WRITTEN ? update : WRITTEN, i % 2));
    }
    recording_free(&played);
    recording_free(&read);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_typing_it_reads_the_same),
        cmocka_unit_test(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
