// Two simulators on one save file, taking turns in a known order.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "format/save.h"
#include "format/save_slot.h"
#include "sim/saves/save_file.h"
#include "tests/harness/unit.h"

typedef save_score table[SAVE_SCORE_ROWS];

static const char PONG[SAVE_OWNER_SIZE] = "pong", SNAKE[SAVE_OWNER_SIZE] = "snake";
static const char BOUNCER[SAVE_OWNER_SIZE] = "bouncer";

static save_memory one, other;
static char *folder, *path, *copy;

static void save(save_memory *flash, const char *owner, save_kind kind, const void *data,
                 size_t size) {
    static save_memory before;
    before = *flash;
    save_area area = save_memory_area(flash);
    assert_true(save_write(&area, owner, kind, data, size));
    assert_true(save_file_store(path, &before, flash));
}

static void expect(const char *file, const char *owner, save_kind kind, const void *data,
                   size_t size) {
    static save_memory stored;
    uint8_t found[SAVE_DATA_SIZE];
    assert_true(save_file_read(file, &stored));
    save_area area = save_memory_area(&stored);
    assert_true(save_read(&area, owner, kind, found, size));
    assert_memory_equal(found, data, size);
}

static int start_both(G_GNUC_UNUSED void **state) {
    folder = g_dir_make_tmp(NULL, NULL);
    path = g_strdup_printf("%s/saves", folder);
    copy = g_strdup_printf("%s.replaced-1", path);
    assert_true(save_file_read(path, &one));
    save(&one, PONG, SAVE_SCORES, (table){{50, "OLD"}, {10, "LOW"}}, sizeof(table));
    save(&one, PONG, SAVE_RECORD, "old", 4);
    assert_true(save_file_read(path, &other));
    return 0;
}

static int tidy(G_GNUC_UNUSED void **state) {
    unlink(path);
    unlink(copy);
    int status = rmdir(folder);
    g_free(path);
    g_free(copy);
    g_free(folder);
    return status;
}

TEST(different_games_keep_their_records) {
    save(&one, PONG, SAVE_RECORD, "new", 4);
    save(&other, SNAKE, SAVE_RECORD, "sss", 4);
    save(&one, BOUNCER, SAVE_RECORD, "bbb", 4);
    save(&other, SNAKE, SAVE_RECORD, "ttt", 4);
    expect(path, PONG, SAVE_RECORD, "new", 4);
    expect(path, SNAKE, SAVE_RECORD, "ttt", 4);
    expect(path, BOUNCER, SAVE_RECORD, "bbb", 4);
    assert_false(file_name_taken(copy));
}

TEST(one_game_keeps_the_best_scores_of_both) {
    save(&one, PONG, SAVE_SCORES, (table){{70, "ONE"}, {50, "OLD"}, {10, "LOW"}}, sizeof(table));
    save(&other, PONG, SAVE_SCORES, (table){{50, "OLD"}, {50, "OLD"}, {20, "TWO"}, {10, "LOW"}},
         sizeof(table));
    save(&one, PONG, SAVE_SCORES, (table){{70, "ONE"}, {60, "ONE"}, {50, "OLD"}, {10, "LOW"}},
         sizeof(table));
    expect(path, PONG, SAVE_SCORES,
           (table){{70, "ONE"}, {60, "ONE"}, {50, "OLD"}, {50, "OLD"}, {20, "TWO"}}, sizeof(table));
}

TEST(progress_that_is_replaced_is_kept_in_a_copy) {
    save(&one, PONG, SAVE_RECORD, "one", 4);
    save(&other, PONG, SAVE_RECORD, "two", 4);
    expect(path, PONG, SAVE_RECORD, "two", 4);
    expect(copy, PONG, SAVE_RECORD, "one", 4);
}

// Fills a slot with one letter, or erases it.
static void save_in_slot(save_memory *flash, const char *name, char letter, size_t size) {
    static save_memory before;
    before = *flash;
    save_area area = save_memory_area(flash);
    save_slot slot = save_slot_named(PONG, name);
    char data[SAVE_SLOT_SIZE];
    assert_true(size ? save_slot_write(&area, &slot, memset(data, letter, size), size)
                     : save_slot_erase(&area, &slot));
    assert_true(save_file_store(path, &before, flash));
}

static void expect_slot(const char *file, const char *name, char letter, size_t size) {
    static save_memory stored;
    assert_true(save_file_read(file, &stored));
    save_area area = save_memory_area(&stored);
    save_slot slot = save_slot_named(PONG, name);
    char found[SAVE_SLOT_SIZE], expected[SAVE_SLOT_SIZE];
    assert_int_equal(save_slot_read(&area, &slot, found, size), size);
    assert_memory_equal(found, memset(expected, letter, size), size);
}

TEST(slots_that_took_the_same_parts_both_stay_whole) {
    save_in_slot(&one, "a", 'a', 4000);
    save_in_slot(&other, "b", 'b', 3000);
    save_in_slot(&other, "c", 'c', 500);
    save_in_slot(&other, "c", 0, 0);
    expect_slot(path, "a", 'a', 4000);
    expect_slot(path, "b", 'b', 3000);
    expect_slot(path, "c", 0, 0);
    assert_false(file_name_taken(copy));

    save_in_slot(&other, "a", 'x', 300);
    expect_slot(path, "a", 'x', 300);
    expect_slot(copy, "a", 'a', 4000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(different_games_keep_their_records, start_both, tidy),
        cmocka_unit_test_setup_teardown(one_game_keeps_the_best_scores_of_both, start_both, tidy),
        cmocka_unit_test_setup_teardown(progress_that_is_replaced_is_kept_in_a_copy, start_both,
                                        tidy),
        cmocka_unit_test_setup_teardown(slots_that_took_the_same_parts_both_stay_whole, start_both,
                                        tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
