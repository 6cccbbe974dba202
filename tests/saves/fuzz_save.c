// Any save area can be read, and a write that succeeds reads back. A fuzzer could never guess a
// checksum, so the input describes records, eight bytes each, which are then sealed or spoilt.
#include "format/save_slot.h"
#include "tests/saves/chip.h"

enum { STEP = 8 };

static const char OWNERS[][SAVE_OWNER_SIZE + 1] = {"pong", "\1", "",
                                                   "a name that fills all of 32 byte"};

static void forge(chip *flash, const uint8_t *step) {
    save_record record = {
        .magic = SAVE_MAGIC,
        .sequence = (uint32_t)(int8_t)step[2],
        .version = SAVE_VERSION + (step[3] >> 7),
        .kind = step[3] >> 2 & 3,
        .size = (uint32_t)(int8_t)step[4] * 2,
    };
    memcpy(record.owner, OWNERS[step[3] % 4], sizeof record.owner);
    memcpy(record.data, step + 4, 2); // the size of a slot
    record.key =
        rom_checksum(&record.version, offsetof(save_record, size) - offsetof(save_record, version));
    uint8_t *bytes = (uint8_t *)&record;
    bytes[step[5] % sizeof record] ^= step[6];
    record.checksum = rom_checksum(&record, offsetof(save_record, checksum)) ^ (step[7] > 200);
    memcpy(flash->bytes + (step[0] | step[1] << 8) % SAVE_PAGES * SAVE_PAGE_SIZE, &record,
           sizeof record);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static chip flash;
    save_area area = chip_start(&flash);
    if (size > 0) {
        memcpy(flash.bytes, data, size < sizeof flash.bytes ? size : sizeof flash.bytes);
    }
    for (size_t i = 0; i + STEP <= size && i < STEP * SAVE_PAGES; i += STEP) {
        forge(&flash, data + i);
    }

    for (size_t i = 0; i < sizeof OWNERS / sizeof *OWNERS; i++) {
        size_t found = 0;
        save_read(&area, OWNERS[i], SAVE_RECORD, &found, sizeof found);
        if (save_write(&area, OWNERS[i], SAVE_RECORD, &size, sizeof size)) {
            assert(save_read(&area, OWNERS[i], SAVE_RECORD, &found, sizeof found) && found == size);
        }
        static uint8_t bytes[SAVE_SLOT_SIZE];
        save_slot slot;
        memcpy(&slot, OWNERS[i], sizeof slot);
        assert(save_slot_read(&area, &slot, bytes, sizeof bytes) <= sizeof bytes);
        size_t some = size % 1000;
        if (save_slot_write(&area, &slot, data, some)) {
            save_slot_read(&area, &slot, bytes, some);
            assert(some == 0 || memcmp(bytes, data, some) == 0);
        }
    }
    return 0;
}
