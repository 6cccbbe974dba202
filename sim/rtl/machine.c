#include <stdlib.h>

#include "common/alloc.h"
#include "sim/rtl/runner.h"

// An access takes the CPU four clocks at the least.
enum { MOST_REQUESTS = MACHINE_LINES * MACHINE_LINE_CLOCKS / 4 };

void rtl_frame_begin(rtl_frame *slot) {
    if (!slot->requests) {
        slot->requests = alloc_zeroed(MOST_REQUESTS, sizeof *slot->requests);
        slot->frame.writes = slot->writes = alloc_zeroed(MOST_REQUESTS, sizeof *slot->writes);
    }
    slot->request_count = slot->frame.write_count = 0;
}

void rtl_frame_add(rtl_frame *slot, timed_request request) {
    slot->requests[slot->request_count++] = request;
    if (request.request.write) {
        slot->writes[slot->frame.write_count++] =
            (machine_write){4U * request.request.word, request.request.data};
    }
}

void rtl_frame_end(rtl_frame *slot, const monitor *display) {
    if (display->fault[0] != '\0') {
        slot->frame.state = MACHINE_BROKEN;
        slot->frame.fault = display->fault;
    }
}

void rtl_frame_free(rtl_frame *slot) {
    free(slot->requests);
    free(slot->writes);
}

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
