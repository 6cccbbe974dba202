// Prints how many frames of a ROM's demo the emulator runs in a second of CPU time, drawing and
// mixing all of them, which a headless run does not. Usage: speed ROM FRAMES
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/file.h"
#include "common/report.h"
#include "ports/standalone.h"

int main(int argc, char **argv) {
    static standalone console;
    static uint8_t saves[FLASH_SAVES_SIZE];
    g_autoptr(GString) rom = argc == 3 ? file_read(argv[1], MACHINE_FLASH_SIZE) : NULL;
    standalone_erase(&console);
    if (!rom || standalone_add_rom(&console, (const uint8_t *)rom->str, rom->len)) {
        report_error("usage: speed ROM FRAMES");
        return EXIT_USAGE;
    }
    standalone_power_on(&console, 0, 1, true, memset(saves, 0xFF, sizeof saves));
    long frames = strtol(argv[2], NULL, 10);
    clock_t start = clock();
    for (long i = 0; i < frames; i++) {
        if (standalone_run_frame(&console, 0, false)->state != MACHINE_RUNNING) {
            report_error("%s stopped", argv[1]);
            return EXIT_FAILURE;
        }
    }
    printf("%.0f\n", (double)frames * CLOCKS_PER_SEC / (double)(clock() - start));
    return EXIT_SUCCESS;
}
