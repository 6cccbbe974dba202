#include "tests/saves/crowd.h"

#include <stdio.h>

#include "format/save_slot.h"
#include "tests/harness/unit.h"
#include "tests/saves/chip.h"

enum { SLOTS = 4, RECORDS = 6, SAVES = SLOTS + RECORDS, MOST_DOUBTS = 64, ERASED = 0 };

// The bytes of a save follow from a number, its value, which is in their first word.
typedef struct {
    char owner[SAVE_OWNER_SIZE];
    int values[MOST_DOUBTS], count; // that it may have
} save_model;

static const crowd_desc *crowd;
static chip flash;
static save_area area;
static save_model saves[SAVES];
static int fillers;

bool crowd_read(const save_area *from, const char *owner, void *data) {
    return save_read(from, owner, SAVE_RECORD, data, SAVE_DATA_SIZE) > 0;
}

bool crowd_write(const save_area *to, const char *owner, const void *data) {
    return save_write(to, owner, SAVE_RECORD, data, SAVE_DATA_SIZE);
}

// While there is room the slots grow, the first from its head into parts.
static size_t size_of(int index, int value) {
    static const int first[SLOTS] = {100, 400, 1500, 4096};
    if (value == ERASED) {
        return 0;
    }
    return index >= SLOTS ? SAVE_DATA_SIZE
                          : first[index] + (crowd->full ? 0 : 300 * (value - 1) / crowd->writes);
}

// Some stretches change with every value, and others seldom.
static void fill(int index, int value, uint8_t data[static SAVE_SLOT_SIZE]) {
    memset(data, 0, SAVE_SLOT_SIZE);
    for (size_t i = 0; i < size_of(index, value); i++) {
        data[i] = index + i + (value >> i / 300 % 4 * 3);
    }
    memcpy(data, &value, sizeof value);
}

static int read_value(int index) {
    uint8_t found[SAVE_SLOT_SIZE] = {0};
    uint8_t expected[SAVE_SLOT_SIZE];
    const char *owner = saves[index].owner;
    if (index < SLOTS) {
        save_slot slot = save_slot_named(owner, "slot");
        save_slot_read(&area, &slot, found, sizeof found);
    } else {
        (index % 2 ? crowd_read : crowd->read)(&area, owner, found);
    }
    int value;
    memcpy(&value, found, sizeof value);
    fill(index, value, expected);
    assert_true(memcmp(found, expected, sizeof found) == 0);
    return value;
}

static bool write_value(int index, int value) {
    uint8_t data[SAVE_SLOT_SIZE];
    const char *owner = saves[index].owner;
    fill(index, value, data);
    if (index >= SLOTS) {
        return (index % 2 ? crowd_write : crowd->write)(&area, owner, data);
    }
    save_slot slot = save_slot_named(owner, "slot");
    return value == ERASED ? save_slot_erase(&area, &slot)
                           : save_slot_write(&area, &slot, data, size_of(index, value));
}

// Once a write has finished, nothing is in doubt any more.
static void check_all(bool settled) {
    for (int index = 0; index < SAVES; index++) {
        save_model *save = &saves[index];
        int value = read_value(index);
        int which = 0;
        while (which < save->count && save->values[which] != value) {
            which++;
        }
        assert_in_range(which, 0, save->count - 1);
        if (settled) {
            save->values[0] = value;
            save->count = 1;
        }
    }
}

static void write_with_power_for(int bytes, int index, int value) {
    save_model *save = &saves[index];
    flash.power = bytes;
    bool written = write_value(index, value);
    bool cut = flash.power < 0;
    flash.power = CHIP_FOR_EVER;
    assert_true(written || cut);
    save->count = cut ? save->count : 0;
    assert_true(save->count < MOST_DOUBTS);
    save->values[save->count++] = value;
    check_all(!cut);
}

static const char *filler_name(int number) {
    static char owner[SAVE_OWNER_SIZE];
    memset(owner, 0, sizeof owner);
    snprintf(owner, sizeof owner, "filler %d", number);
    return owner;
}

void crowd_run(const crowd_desc *desc) {
    static const int POWERS[] = {300, 1000, 7000, 20000, 300000, CHIP_FOR_EVER};
    crowd = desc;
    area = chip_start(&flash);
    flash.seed = desc->seed;
    for (int index = 0; index < SAVES; index++) {
        saves[index] = (save_model){.values = {ERASED}, .count = 1};
        snprintf(saves[index].owner, SAVE_OWNER_SIZE, "game %d", index);
    }
    for (int index = 0; index < SAVES && desc->full; index++) {
        write_with_power_for(CHIP_FOR_EVER, index, 1);
    }
    int data[SAVE_DATA_SIZE / sizeof(int)] = {0};
    for (fillers = 0; desc->full && desc->write(&area, filler_name(fillers), data);) {
        data[0] = ++fillers;
    }
    for (bool room = desc->full; room; fillers += room) { // as older ROMs do, to the last page
        save_record record;
        save_log log = save_log_open(&area, true);
        save_log_get(&log, filler_name(fillers), SAVE_RECORD, &record);
        record.size = SAVE_DATA_SIZE;
        memcpy(record.data, &fillers, sizeof fillers);
        room = save_log_put(&log, &record);
    }

    for (int value = 2; value < desc->writes; value++) {
        int index = (int)random_below(&flash.seed, SAVES);
        bool erase = index < SLOTS && random_below(&flash.seed, 8) == 0;
        int power = POWERS[random_below(&flash.seed, sizeof POWERS / sizeof *POWERS)];
        // An older copy of the store cannot update a full log. It must only do no harm.
        if (desc->full && desc->write != crowd_write && index >= SLOTS && index % 2 == 0) {
            flash.power = (int)random_below(&flash.seed, power);
            assert_false(write_value(index, value));
            flash.power = CHIP_FOR_EVER;
            check_all(false);
        } else {
            write_with_power_for((int)random_below(&flash.seed, power), index,
                                 erase ? ERASED : value);
        }
    }

    assert_true(flash.erases[CHIP_SECTORS - 1] > 1);
    for (int number = 0; number < fillers; number++) {
        assert_true(desc->read(&area, filler_name(number), data));
        assert_int_equal(data[0], number);
    }
}
