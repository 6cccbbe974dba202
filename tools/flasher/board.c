#include "tools/flasher/board.h"

#include <glib.h>

#include "boards.h"
#include "common/report.h"

static const board boards[] = {BOARD_TABLE};

const board *board_find(const char *name) {
    for (size_t i = 0; name && i < G_N_ELEMENTS(boards); i++) {
        if (g_ascii_strcasecmp(name, boards[i].name) == 0) {
            return &boards[i];
        }
    }
    report_error("give --board one of: %s", BOARD_NAMES);
    return NULL;
}
