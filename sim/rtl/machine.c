#include "sim/rtl/runner.h"

machine *rtl_open(const machine_desc *desc, const rtl_board *board) {
    return (desc->lockstep || desc->trace_path ? lockstep_open : pipeline_open)(desc, board);
}

machine *machine_open(const machine_desc *desc) {
    return rtl_open(desc, &(rtl_board){0});
}

const machine_frame *machine_next(machine *console) {
    return console->next(console);
}

void machine_close(machine *console) {
    console->close(console);
}
