// Runs a bare program on the RTL for some updates, so that the compiler can see where time goes.
#include <stdio.h>
#include <stdlib.h>

#include "common/report.h"
#include "sim/machine.h"
#include "sim/training/bare.h"

static void print_log(void *context, char byte) {
    (void)context;
    fputc(byte, stderr);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: train PROGRAM.bin UPDATES\n", stderr);
        return EXIT_USAGE;
    }
    const machine_desc desc = {.flash = bare_flash(argv[1], "", 0),
                               .last_update = (uint32_t)strtoul(argv[2], NULL, 10),
                               .log = print_log};
    machine *console = machine_open(&desc);
    const machine_frame *frame = machine_next(console);
    while (frame->state == MACHINE_RUNNING) {
        frame = machine_next(console);
    }
    const bool ended =
        frame->state == MACHINE_ENDED ||
        report_error("%s stopped in update %u, at 0x%X: %s", argv[1], frame->updates + 1,
                     frame->cpu ? frame->cpu->pc : 0, frame->fault ? frame->fault : "");
    machine_close(console);
    free(desc.flash);
    return ended ? EXIT_SUCCESS : EXIT_REFUSED;
}
