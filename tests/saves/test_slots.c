// Saves that change size, and named slots. With the argument `soak`, the crowds write far more.
#include <stdio.h>

#include "format/save_slot.h"
#include "tests/harness/unit.h"
#include "tests/saves/chip.h"
#include "tests/saves/crowd.h"

static const char GAME[SAVE_OWNER_SIZE] = "game";

static chip flash;
static save_area area;
static uint8_t data[SAVE_SLOT_SIZE], found[SAVE_SLOT_SIZE + 1];
static bool soak;

static int blank(G_GNUC_UNUSED void **state) {
    area = chip_start(&flash);
    for (size_t i = 0; i < sizeof data; i++) {
        data[i] = random_below(&flash.seed, 256);
    }
    return 0;
}

static save_slot numbered(int number) {
    char name[SAVE_SLOT_NAME_SIZE];
    snprintf(name, sizeof name, "%d", number);
    return save_slot_named(GAME, name);
}

// Writes and reads of any sizes act as on an array of zeros that only grows.
static void sizes_may_change(bool as_slot) {
    const size_t limit = as_slot ? SAVE_SLOT_SIZE : SAVE_DATA_SIZE;
    const size_t sizes[] = {0, 1, 5, 187, 188, 189, 192, 193, 384, 385, 4096, limit};
    const save_slot slot = numbered(0);
    for (int round = 0; round < 40; round++) {
        uint8_t model[sizeof found] = {0};
        size_t saved = 0;
        area = chip_start(&flash);
        flash.seed += round;
        for (int step = 0; step < 6; step++) {
            size_t size = sizes[random_below(&flash.seed, as_slot ? 12 : 7)];
            const uint8_t *from = data + random_below(&flash.seed, sizeof data - size + 1);
            assert_true(as_slot ? save_slot_write(&area, &slot, from, size)
                                : save_write(&area, GAME, SAVE_RECORD, from, size));
            memcpy(model, from, size);
            saved = size > saved ? size : saved;

            size = sizes[random_below(&flash.seed, 12)];
            memset(found, 0xAA, sizeof found);
            assert_int_equal(as_slot ? save_slot_read(&area, &slot, found, size)
                                     : save_read(&area, GAME, SAVE_RECORD, found, size),
                             saved);
            assert_memory_equal(found, model, size);
            assert_int_equal(found[size], 0xAA);
        }
    }
}

TEST(a_record_may_change_its_size) {
    sizes_may_change(false);
}

TEST(a_slot_may_change_its_size) {
    sizes_may_change(true);
}

TEST(games_that_differ_in_any_byte_share_nothing) {
    const save_slot slot = numbered(0);
    assert_true(save_slot_write(&area, &slot, data, 9));
    assert_true(save_write(&area, GAME, SAVE_RECORD, data, 9));
    for (int i = 0; i < SAVE_OWNER_SIZE; i++) {
        char other[SAVE_OWNER_SIZE];
        memcpy(other, GAME, sizeof other);
        other[i] ^= 1;
        const save_slot its = save_slot_named(other, "0");
        assert_int_equal(save_slot_read(&area, &its, NULL, 0), 0);
        assert_int_equal(save_read(&area, other, SAVE_RECORD, NULL, 0), 0);
    }
}

TEST(only_what_changed_is_written) {
    const save_slot slot = numbered(0);
    assert_true(save_slot_write(&area, &slot, data, 4096));
    int power = flash.power;
    assert_true(save_slot_write(&area, &slot, data, 4096));
    assert_int_equal(flash.power, power);
    data[2000]++;
    assert_true(save_slot_write(&area, &slot, data, 4096));
    assert_int_equal(power - flash.power, 2 * SAVE_PAGE_SIZE); // a part, and the head
}

TEST(a_full_pool_refuses_growth_and_erasing_makes_room) {
    int count = 0;
    for (save_slot slot = numbered(0); save_slot_write(&area, &slot, data + count, 4096);) {
        slot = numbered(++count);
    }
    assert_int_equal(count, 16);
    const save_slot first = numbered(0), last = numbered(count);
    assert_false(save_slot_write(&area, &first, data + 1, SAVE_SLOT_SIZE - 1));
    assert_true(save_write(&area, GAME, SAVE_SCORES, data, 40));
    for (int number = 0; number < count; number++) {
        const save_slot slot = numbered(number);
        assert_int_equal(save_slot_read(&area, &slot, found, 4096), 4096);
        assert_memory_equal(found, data + number, 4096);
        assert_true(save_slot_write(&area, &slot, data + number + 1, 4096));
    }
    assert_true(save_slot_erase(&area, &first));
    assert_int_equal(save_slot_read(&area, &first, NULL, 0), 0);
    assert_true(save_slot_write(&area, &last, data, 4096));
}

TEST(a_damaged_part_is_never_taken_for_data) {
    const save_slot slot = numbered(0);
    assert_true(save_slot_write(&area, &slot, data, 1000));
    size_t at = 0;
    while (memcmp(flash.bytes + at, data + 400, 8) != 0) {
        at++;
    }
    flash.bytes[at] ^= 1;
    assert_int_equal(save_slot_read(&area, &slot, found, 1000), 0);
    assert_memory_equal(found, (uint8_t[1000]){0}, 1000);
    assert_true(save_slot_write(&area, &slot, data, 1000));
    assert_int_equal(save_slot_read(&area, &slot, found, 1000), 1000);
    assert_memory_equal(found, data, 1000);
}

TEST(a_cut_at_any_point_leaves_the_old_slot_or_the_new) {
    static chip before;
    const save_slot slot = numbered(0);
    assert_true(save_slot_write(&area, &slot, data, 600));
    before = flash;
    bool cut = true;
    for (int bytes = 0; cut; bytes += soak ? 1 : 37) {
        before.seed = flash.seed;
        flash = before;
        flash.power = bytes;
        save_slot_write(&area, &slot, data + 1, 1000);
        cut = flash.power < 0;
        size_t saved = save_slot_read(&area, &slot, found, sizeof found);
        assert_true(saved == 1000 || (cut && saved == 600));
        assert_memory_equal(found, data + (saved == 1000), saved);
    }
}

static bool write_or_erase(const save_slot *slot, size_t size) {
    return size ? save_slot_write(&area, slot, data, size) : save_slot_erase(&area, slot);
}

// What a cut left in doubt must not come back after a write or an erase that seemed to change
// nothing.
TEST(going_back_to_the_old_slot_ends_the_doubt) {
    const save_slot slot = numbered(0);
    assert_true(write_or_erase(&slot, 8));
    for (int round = 0; round < 1200; round++) {
        size_t size = round < 600 ? 0 : 8;
        assert_true(write_or_erase(&slot, size));
        flash.power = (int)random_below(&flash.seed, SAVE_PAGE_SIZE);
        save_slot_write(&area, &slot, data + 1, 8);
        flash.power = CHIP_FOR_EVER;
        assert_true(write_or_erase(&slot, size));
        for (int again = 0; again < 8; again++) {
            assert_int_equal(save_slot_read(&area, &slot, found, size), size);
            assert_memory_equal(found, data, size);
        }
    }
}

TEST(a_crowd_loses_nothing) {
    crowd_run(&(crowd_desc){crowd_read, crowd_write, false, soak ? 100000 : 1500, 1});
}

TEST(a_crowd_goes_on_saving_in_a_full_log) {
    crowd_run(&(crowd_desc){crowd_read, crowd_write, true, soak ? 5000 : 100, 2});
}

int main(int count, char **arguments) {
    soak = count > 1 && strcmp(arguments[1], "soak") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_record_may_change_its_size, blank),
        cmocka_unit_test_setup(a_slot_may_change_its_size, blank),
        cmocka_unit_test_setup(games_that_differ_in_any_byte_share_nothing, blank),
        cmocka_unit_test_setup(only_what_changed_is_written, blank),
        cmocka_unit_test_setup(a_full_pool_refuses_growth_and_erasing_makes_room, blank),
        cmocka_unit_test_setup(a_damaged_part_is_never_taken_for_data, blank),
        cmocka_unit_test_setup(a_cut_at_any_point_leaves_the_old_slot_or_the_new, blank),
        cmocka_unit_test_setup(going_back_to_the_old_slot_ends_the_doubt, blank),
        cmocka_unit_test(a_crowd_loses_nothing),
        cmocka_unit_test(a_crowd_goes_on_saving_in_a_full_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
