// The emulator and the RTL play the same demo side by side, and every update's picture must be the
// same on both. `make soak-emulator` gives it every bundled program.
//
// Usage: test_against_rtl [UPDATES FOLDER...], where each folder is that of a built game
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ports/standalone.h"

static standalone emulated;

static bool add_rom(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "game.rom", NULL);
    g_autofree char *rom = NULL;
    size_t size;
    return g_file_get_contents(path, &rom, &size, NULL) &&
           !standalone_add_rom(&emulated, rom, size);
}

// The launcher's demo tours the game that follows it.
static bool power_on(const char *folder) {
    standalone_erase(&emulated);
    if (!add_rom(folder) || !add_rom(KIT_FOLDER "/games/scroller")) {
        return false;
    }
    standalone_power_on(&emulated, 0, 1, true, emulated.flash + EMULATOR_SAVES_ADDRESS);
    return true;
}

// Returns how many updates look the same.
static uint32_t compare(machine *rtl, uint32_t updates) {
    for (uint32_t update = 1; update <= updates; update++) {
        const machine_frame *real;
        const machine_frame *modelled;
        do {
            real = machine_next(rtl);
        } while (real->updates < update && real->state == MACHINE_RUNNING);
        do {
            modelled = standalone_run_frame(&emulated, 0, false);
        } while (modelled->updates < update && modelled->state == MACHINE_RUNNING);
        if (real->state != MACHINE_RUNNING || modelled->state != MACHINE_RUNNING ||
            memcmp(real->pixels, modelled->pixels, sizeof real->pixels) != 0) {
            return update - 1;
        }
    }
    return updates;
}

static bool check(const char *folder, uint32_t updates) {
    uint32_t same = 0;
    if (power_on(folder)) {
        g_autofree uint8_t *flash = g_memdup2(emulated.flash, MACHINE_FLASH_SIZE);
        machine *rtl = machine_open(&(machine_desc){.flash = flash});
        same = compare(rtl, updates);
        machine_close(rtl);
    }
    printf("%s - %s: %u of %u updates\n", same == updates ? "ok" : "not ok", folder, same, updates);
    return same == updates;
}

int main(int argc, char **argv) {
    bool passed = argc > 2 || check(KIT_FOLDER "/games/shooter", 60);
    for (int i = 2; i < argc; i++) {
        passed &= check(argv[i], strtoul(argv[1], NULL, 10));
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
