// Two simulators on one save file, taking turns in a known order.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#include <cmocka.h>

#include "common/alloc.h"
#include "common/file.h"
#include "sim/front/save_file.h"

typedef save_score table[SAVE_SCORE_ROWS];

static save_image one, other;
static char *folder, *path, *copy;

static void save(save_image *flash, const char *owner, save_kind kind, const void *data,
                 size_t size) {
    static save_image before;
    before = *flash;
    save_area area = save_image_area(flash);
    assert_true(save_write(&area, owner, kind, data, size));
    assert_true(save_file_store(path, &before, flash));
}

static void expect(const char *file, const char *owner, save_kind kind, const void *data,
                   size_t size) {
    static save_image stored;
    uint8_t found[SAVE_DATA_SIZE];
    assert_true(save_file_read(file, &stored));
    save_area area = save_image_area(&stored);
    assert_true(save_read(&area, owner, kind, found, size));
    assert_memory_equal(found, data, size);
}

static int start_both(void **state) {
    (void)state;
    folder = mkdtemp(alloc_text("/tmp/tessera-saves-XXXXXX"));
    path = alloc_printf("%s/saves", folder);
    copy = alloc_printf("%s.replaced-1", path);
    assert_true(save_file_read(path, &one));
    save(&one, "pong", SAVE_SCORES, (table){{50, "OLD"}, {10, "LOW"}}, sizeof(table));
    save(&one, "pong", SAVE_RECORD, "old", 4);
    assert_true(save_file_read(path, &other));
    return 0;
}

static int tidy(void **state) {
    (void)state;
    unlink(path);
    unlink(copy);
    int status = rmdir(folder);
    free(path);
    free(copy);
    free(folder);
    return status;
}

static void different_games_keep_their_records(void **state) {
    (void)state;
    save(&one, "pong", SAVE_RECORD, "new", 4);
    save(&other, "snake", SAVE_RECORD, "sss", 4);
    save(&one, "bouncer", SAVE_RECORD, "bbb", 4);
    save(&other, "snake", SAVE_RECORD, "ttt", 4);
    expect(path, "pong", SAVE_RECORD, "new", 4);
    expect(path, "snake", SAVE_RECORD, "ttt", 4);
    expect(path, "bouncer", SAVE_RECORD, "bbb", 4);
    assert_false(file_exists(copy));
}

static void one_game_keeps_the_best_scores_of_both(void **state) {
    (void)state;
    save(&one, "pong", SAVE_SCORES, (table){{70, "ONE"}, {50, "OLD"}, {10, "LOW"}}, sizeof(table));
    save(&other, "pong", SAVE_SCORES, (table){{50, "OLD"}, {50, "OLD"}, {20, "TWO"}, {10, "LOW"}},
         sizeof(table));
    save(&one, "pong", SAVE_SCORES, (table){{70, "ONE"}, {60, "ONE"}, {50, "OLD"}, {10, "LOW"}},
         sizeof(table));
    expect(path, "pong", SAVE_SCORES,
           (table){{70, "ONE"}, {60, "ONE"}, {50, "OLD"}, {50, "OLD"}, {20, "TWO"}}, sizeof(table));
}

static void progress_that_is_replaced_is_kept_in_a_copy(void **state) {
    (void)state;
    save(&one, "pong", SAVE_RECORD, "one", 4);
    save(&other, "pong", SAVE_RECORD, "two", 4);
    expect(path, "pong", SAVE_RECORD, "two", 4);
    expect(copy, "pong", SAVE_RECORD, "one", 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(different_games_keep_their_records, start_both, tidy),
        cmocka_unit_test_setup_teardown(one_game_keeps_the_best_scores_of_both, start_both, tidy),
        cmocka_unit_test_setup_teardown(progress_that_is_replaced_is_kept_in_a_copy, start_both,
                                        tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
