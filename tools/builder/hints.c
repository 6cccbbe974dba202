#include "tools/builder/hints.h"

#include <glib.h>
#include <string.h>

#include "common/report.h"

static const struct {
    const char *complaint, *hint;
} hints[] = {
    {"undefined reference to `ts_this_game",
     "a game has no main(); it defines `const ts_game ts_this_game = {.init = init, .update = "
     "update};`"},
    {"cannot find -lgcc", "this RISC-V compiler has no library for 32-bit CPUs; install one for "
                          "bare machines (riscv64-unknown-elf), and build Tessera again"},
    {"undefined reference to `fopen",
     "a game has no files; `data NAME FILE` in game.txt makes one an array, and ts_save_write "
     "keeps progress"},
    {"undefined reference to `time'", "a game has no clock but ts_updates(); ts_random is seeded"},
    {"undefined reference to `clock'", "a game has no clock but ts_updates()"},
};

// An asset's name in C starts with its kind.
static bool names_an_asset(const char *line, size_t length) {
    static const char *const kinds[] = {"map_",  "picture_", "tiles_", "sprite_",
                                        "font_", "sound_",   "music_"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const char *found = strstr(line, kinds[i]);
        if (found && found < line + length) {
            return true;
        }
    }
    return false;
}

static bool lacks_an_asset(const char *messages) {
    for (const char *line = messages; (line = strstr(line, "error: ")); line++) {
        const char *undeclared = strstr(line, " undeclared");
        size_t length = undeclared ? (size_t)(undeclared - line) : 0;
        if (length < strcspn(line, "\n") && names_an_asset(line, length)) {
            return true;
        }
    }
    return false;
}

void hints_print(const char *messages) {
    for (size_t i = 0; i < G_N_ELEMENTS(hints); i++) {
        if (strstr(messages, hints[i].complaint)) {
            report_note("%s", hints[i].hint);
        }
    }
    if (lacks_an_asset(messages)) {
        report_note(
            "an asset needs `#include \"assets.h\"`, and a line in game.txt; for one of the "
            "kit's, that is `use NAME`");
    }
}
