#include "sim/rtl/frame.h"

void frame_begin(rtl_frame *frame) {
    frame->request_count = frame->result.write_count = 0;
    frame->result.writes = frame->writes;
}

void frame_add(rtl_frame *frame, timed_request request) {
    frame->requests[frame->request_count++] = request;
    if (request.request.write) {
        frame->writes[frame->result.write_count++] =
            (machine_write){4U * request.request.address, request.request.data};
    }
}

const machine_frame *frame_show(rtl_frame *frame, monitor *display) {
    machine_frame *result = &frame->result;
    display->pixels = result->pixels;
    monitor_feed(display, frame->vga, MACHINE_FRAME_CLOCKS);
    if (display->fault[0] != '\0') {
        result->state = MACHINE_BROKEN;
        result->fault = display->fault;
    }

    result->overflow_lines = 0;
    for (unsigned row = 0; row < MACHINE_HEIGHT; row++) {
        const shim_sprite_meter meter = frame->meters[FRAME_BLANK_LINES + row - FRAME_SPRITE_LEAD];
        result->sprite_pixels[row] = meter.pixels;
        result->overflow_lines += meter.overflow;
    }
    return result;
}
