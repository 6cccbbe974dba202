#include "tools/flasher/board.h"

#include <strings.h>

#include "boards.h"
#include "common/alloc.h"
#include "common/report.h"

static const board boards[] = {BOARD_TABLE};

const board *board_find(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(boards); i++) {
        if (strcasecmp(name, boards[i].name) == 0) {
            return &boards[i];
        }
    }
    report_error("give --board one of: %s", BOARD_NAMES);
    return NULL;
}
