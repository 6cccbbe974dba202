// The save store under power cuts. With the argument `soak`, it cuts at every byte, not at a
// sample.
#include <stdio.h>

#include "tests/harness/unit.h"
#include "tests/saves/chip.h"

enum { GAMES = 20, NEW = 1000000, NEWER };

static chip flash;
static save_area area;
static int values[SAVE_PAGES]; // what each game has saved; 0 for nothing
static bool soak;
static long cuts;

static const char *name_of(int game) {
    static char name[SAVE_OWNER_SIZE];
    memset(name, 0, sizeof name);
    snprintf(name, sizeof name, "game%d", game);
    return name;
}

static bool put(int game, int value) {
    int data[SAVE_DATA_SIZE / sizeof(int)];
    for (size_t i = 0; i < sizeof data / sizeof *data; i++) {
        data[i] = value;
    }
    return save_write(&area, name_of(game), SAVE_RECORD, data, sizeof data);
}

static int get(int game) {
    int data[SAVE_DATA_SIZE / sizeof(int)] = {0};
    save_read(&area, name_of(game), SAVE_RECORD, data, sizeof data);
    assert_memory_equal(data, data + 1, sizeof data - sizeof *data);
    return data[0];
}

static void keep(int game, int value) {
    assert_true(put(game, value));
    values[game] = value;
}

static int blank(G_GNUC_UNUSED void **state) {
    area = chip_start(&flash);
    memset(values, 0, sizeof values);
    return 0;
}

// Returns whether the power did fail. Values only rise, so anything from the last that was written
// in full to this one is a record that a cut has left in doubt.
static bool put_with_power_for(int bytes, int value) {
    flash.power = bytes;
    bool written = put(0, value);
    bool cut = flash.power < 0;
    flash.power = CHIP_FOR_EVER;
    assert_true(written || cut);
    values[0] = cut ? values[0] : value;
    for (int again = 0; again < 3; again++) {
        assert_in_range(get(0), values[0], value);
    }
    cuts += cut;
    return cut;
}

static void check_others(void) {
    for (int game = 1; game < GAMES; game++) {
        assert_int_equal(get(game), values[game]);
    }
}

// Cuts game 0's next write at each byte, then the write after that at random, then lets one finish.
static void cut_everywhere(void) {
    static chip before;
    before = flash;
    const int old = values[0];
    bool cut = true;
    for (int byte = 0; cut; byte += soak ? 1 : 1 + (int)random_below(&flash.seed, 120)) {
        cut = put_with_power_for(byte, NEW);
        check_others();
        put_with_power_for((int)random_below(&flash.seed, byte % 2 ? 256 : 9000), NEWER);
        check_others();
        put_with_power_for(CHIP_FOR_EVER, NEW + 2);
        check_others();
        before.seed = flash.seed;
        flash = before;
        values[0] = old;
    }
}

TEST(a_cut_in_the_first_save_is_harmless) {
    cut_everywhere();
}

// The writes around the end of the first lap erase, and copy a whole sector of other games'
// records.
TEST(a_cut_leaves_the_old_record_or_the_new) {
    for (int game = 1; game < GAMES; game++) {
        keep(game, game);
    }
    int copying = 0;
    for (int value = 1; value < SAVE_PAGES + 40; value++) {
        static chip before;
        before = flash;
        put(0, value);
        int bytes = before.power - flash.power;
        flash = before;
        copying += bytes > SAVE_SECTOR_SIZE + 2 * SAVE_PAGE_SIZE;
        if (value == 2 || (value > SAVE_PAGES - 60 && bytes > 2 * SAVE_PAGE_SIZE)) {
            cut_everywhere();
        }
        keep(0, value);
    }
    assert_true(copying > 0);
}

// Cuts pile up here, and spoil enough pages that a sector of copies must start again.
TEST(saves_outlast_a_supply_that_nearly_always_fails) {
    for (int game = 1; game < GAMES; game++) {
        keep(game, game);
    }
    for (int value = 1; value < (soak ? 200000 : 3000); value++) {
        put_with_power_for((int)random_below(&flash.seed, value % 4 ? 500 : 14000), value);
        if (soak || value % 16 == 0) {
            check_others();
        }
    }
    assert_true(flash.erases[CHIP_SECTORS - 1] > 1);
    print_message("%ld power cuts so far\n", cuts);
}

// A record that a cut left in doubt must not come back after a write that seemed to need no change.
TEST(a_write_of_either_value_ends_the_doubt) {
    for (int value = 1; value < 1200; value += 2) {
        keep(0, value);
        put_with_power_for((int)random_below(&flash.seed, SAVE_PAGE_SIZE), value + 1);
        keep(0, value + (int)random_below(&flash.seed, 2));
        for (int again = 0; again < 8; again++) {
            assert_int_equal(get(0), values[0]);
        }
    }
}

TEST(a_page_that_was_barely_begun_is_not_taken_for_blank) {
    for (int seed = 1; seed <= 1000; seed++) {
        blank(NULL);
        flash.seed = seed;
        keep(0, 1);
        put_with_power_for(0, 2);
        flash.weak_reads = WEAK_AS_1;
        put_with_power_for(CHIP_FOR_EVER, 3);
    }
}

// With no older record to find first, a search goes round the log and meets the one in doubt.
TEST(a_doubtful_first_save_at_a_sectors_start_harms_no_other) {
    for (int seed = 1; seed <= 100; seed++) {
        blank(NULL);
        flash.seed = seed;
        for (int game = 1; game <= SAVE_SECTOR_SIZE / SAVE_PAGE_SIZE; game++) {
            keep(game, game);
        }
        put_with_power_for(SAVE_SECTOR_SIZE + 2 * SAVE_PAGE_SIZE / 3, 1);
        keep(0, 2);
        check_others();
    }
}

// Over a spoilt page a record could read back well, and yet have weak bits.
TEST(a_spoilt_page_takes_no_record) {
    keep(0, 1);
    flash.bytes[SAVE_PAGE_SIZE + offsetof(save_record, data) + 1] = 0;
    keep(0, 2);
    assert_memory_equal(flash.bytes + 2 * SAVE_PAGE_SIZE, "TSAV", 4);
}

TEST(wear_is_spread_and_an_unchanged_record_costs_none) {
    keep(1, 1);
    for (int value = 1; value <= 4 * SAVE_PAGES; value++) {
        keep(0, value);
        int power = flash.power;
        keep(0, value);
        assert_int_equal(flash.power, power);
    }
    for (int sector = 0; sector < CHIP_SECTORS; sector++) {
        assert_in_range(flash.erases[sector], 4, 5);
    }
    check_others();
}

TEST(a_full_store_refuses_new_records_and_updates_the_others) {
    int games = 0;
    while (put(games, games + 1)) {
        games++;
    }
    assert_int_equal(games, SAVE_MOST_RECORDS);
    int power = flash.power;
    assert_false(put(games, 1));
    assert_int_equal(flash.power, power);
    for (int game = 0; game < games; game += 7) {
        assert_true(put(game, NEW));
    }
    for (int game = 0; game < games; game++) {
        assert_int_equal(get(game), game % 7 ? game + 1 : NEW);
    }
}

// Older ROMs fill the log to its last page. An update then ends by taking the place of the old
// record's copy, and an earlier cut may have spoilt that place.
TEST(a_log_with_no_free_page_is_updated_safely) {
    static chip before;
    keep(0, 1);
    save_record record;
    save_log log = save_log_open(&area, true);
    int game = 1;
    do {
        save_log_get(&log, name_of(game++), SAVE_SCORES, &record);
    } while (save_log_put(&log, &record));

    before = flash;
    flash.power = CHIP_FOR_EVER;
    assert_true(put(0, 2));
    int bytes = CHIP_FOR_EVER - flash.power;
    flash = before;
    assert_true(put_with_power_for(bytes - 3 * SAVE_PAGE_SIZE / 2, 2));
    before = flash;
    for (bytes = 0; put_with_power_for(bytes, 3); bytes += soak ? 10 : 500) {
        flash = before;
    }
}

TEST(an_area_that_held_something_else_works) {
    for (size_t i = 0; i < sizeof flash.bytes; i++) {
        flash.bytes[i] = random_below(&flash.seed, 256);
    }
    assert_int_equal(get(0), 0);
    for (int value = 1; value < 40; value++) {
        keep(0, value);
        assert_int_equal(get(0), value);
    }
}

TEST(a_record_that_claims_too_much_data_is_no_record) {
    keep(0, 1);
    save_record record;
    memcpy(&record, flash.bytes, sizeof record);
    record.size = SAVE_DATA_SIZE + 1;
    record.checksum = rom_checksum(&record, offsetof(save_record, checksum));
    memcpy(flash.bytes, &record, sizeof record);
    assert_int_equal(save_read(&area, name_of(0), SAVE_RECORD, NULL, 0), 0);
}

int main(int count, char **arguments) {
    soak = count > 1 && strcmp(arguments[1], "soak") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_cut_in_the_first_save_is_harmless, blank),
        cmocka_unit_test_setup(a_cut_leaves_the_old_record_or_the_new, blank),
        cmocka_unit_test_setup(saves_outlast_a_supply_that_nearly_always_fails, blank),
        cmocka_unit_test_setup(a_write_of_either_value_ends_the_doubt, blank),
        cmocka_unit_test_setup(a_page_that_was_barely_begun_is_not_taken_for_blank, blank),
        cmocka_unit_test_setup(a_doubtful_first_save_at_a_sectors_start_harms_no_other, blank),
        cmocka_unit_test_setup(a_spoilt_page_takes_no_record, blank),
        cmocka_unit_test_setup(wear_is_spread_and_an_unchanged_record_costs_none, blank),
        cmocka_unit_test_setup(a_full_store_refuses_new_records_and_updates_the_others, blank),
        cmocka_unit_test_setup(a_record_that_claims_too_much_data_is_no_record, blank),
        cmocka_unit_test_setup(a_log_with_no_free_page_is_updated_safely, blank),
        cmocka_unit_test_setup(an_area_that_held_something_else_works, blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
