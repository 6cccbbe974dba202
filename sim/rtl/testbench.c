#include "sim/rtl/testbench.h"

#include <string.h>

#include "hal/registers.h"

static void pass_log(void *context, char byte) {
    const testbench *bench = context;
    if (!bench->finished) {
        machine_pass_log(&bench->desc, byte);
    }
}

static void pass_flash_change(void *context, uint32_t address, uint32_t size) {
    const testbench *bench = context;
    if (!bench->finished && bench->desc.flash_changed) {
        bench->desc.flash_changed(bench->desc.context, address, size);
    }
}

static void step_pads(testbench *bench, uint32_t pins, uint64_t clock) {
    const uint32_t update = bench->meter.updates + 1;
    const bool ask = pins & WATCHED_PAD_LATCH && update != bench->update_asked && !bench->finished;
    bench->soc->in.pad_data = 0;
    for (int player = 0; player < 2; player++) {
        pad_socket *pad = &bench->pads[player];
        if (ask) {
            pad->buttons = machine_ask_buttons(&bench->desc, update, player);
            bench->update_asked = update;
        }
        const bool level = pad_step(pad, pins & WATCHED_PAD_LATCH, pins & WATCHED_PAD_CLOCK, clock);
        bench->soc->in.pad_data |= level << player;
    }
}

void testbench_init(testbench *bench, shim_soc *soc, const machine_desc *desc,
                    const rtl_board *board) {
    *bench = (testbench){.soc = soc, .desc = *desc};
    flash_init(&bench->flash, &(flash_desc){.memory = desc->flash,
                                            .size = MACHINE_FLASH_SIZE,
                                            .start = board->flash_start,
                                            .times = board->flash_times,
                                            .changed = pass_flash_change,
                                            .context = bench});
    pad_init(&bench->pads[0], board->pads[0]);
    pad_init(&bench->pads[1], board->pads[1]);
    uart_init(&bench->uart, pass_log, bench);
    soc->in.flash = &bench->flash;
    soc->in.buttons = board->buttons;
    soc->in.profile = desc->profile;
    step_pads(bench, soc->watched, 0);
}

static void change_phase(testbench *bench, uint32_t phase, uint32_t clock) {
    if (bench->meter.phase == SYS_PHASE_NOW_COMMIT && bench->desc.last_update != 0 &&
        bench->meter.updates == bench->desc.last_update) {
        bench->finished = true;
        bench->soc->in.profile = NULL;
        phase = SYS_PHASE_NOW_ENDED;
    }
    meter_phase(&bench->meter, phase, clock);
}

static void follow(testbench *bench, rtl_frame *frame, uint32_t changed, uint32_t clock) {
    shim_soc *soc = bench->soc;
    const uint32_t pins = soc->watched;
    if (changed & pins & WATCHED_VIDEO_REQUEST) {
        frame_add(frame, (timed_request){clock, soc->outputs(soc).request});
    }
    if (changed & pins & WATCHED_VIDEO_ANSWER && bench->video.data) {
        soc->in.video_data = bench->video.data(bench->video.context, frame, clock);
    }
    if (changed & (WATCHED_PAD_LATCH | WATCHED_PAD_CLOCK)) {
        step_pads(bench, pins, bench->frame_start + clock);
    }
    if (changed & (WATCHED_UART | WATCHED_PHASE)) {
        uart_step(&bench->uart, pins & WATCHED_UART, bench->frame_start + clock);
    }
    if (changed & WATCHED_PHASE && !bench->finished) {
        change_phase(bench, (pins & WATCHED_PHASE) >> WATCHED_PHASE_SHIFT, clock);
    }
    if (changed & pins & WATCHED_UNDERRUN) {
        frame->result.audio_underruns++;
    }
    if (changed & pins & WATCHED_FAULT) {
        soc->inspect(soc, &bench->cpu);
        soc->in.profile = NULL;
    }
}

// One program's clocks must not pass for those of the next, at the same addresses.
static void follow_boot(testbench *bench, bool booting) {
    machine_profile *profile = bench->soc->in.profile;
    if (profile && booting && !bench->booting) {
        memset(profile, 0, sizeof *profile);
    }
    bench->booting = booting;
}

static void run_line(testbench *bench, rtl_frame *frame, uint32_t clock) {
    shim_soc *soc = bench->soc;
    for (const uint32_t end = clock + MACHINE_LINE_CLOCKS; clock < end;) {
        const uint32_t before = soc->watched;
        clock += soc->run(soc, end - clock);
        const uint32_t changed = soc->watched ^ before;
        if (changed & ~(uint32_t)WATCHED_FLASH) {
            follow(bench, frame, changed, clock);
        }
    }
}

static const char *first_fault(const testbench *bench) {
    const char *faults[] = {bench->flash.fault, bench->pads[0].fault, bench->pads[1].fault,
                            bench->uart.fault};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        if (faults[i]) {
            return faults[i];
        }
    }
    return NULL;
}

void testbench_run_frame(testbench *bench, rtl_frame *frame) {
    shim_soc *soc = bench->soc;
    machine_frame *result = &frame->result;
    frame_begin(frame);
    soc->in.vga = frame->vga;
    result->audio_underruns = 0;
    for (unsigned nth = 0; nth < MACHINE_LINES; nth++) {
        if (bench->video.line_begins) {
            bench->video.line_begins(bench->video.context, nth);
        }
        run_line(bench, frame, nth * MACHINE_LINE_CLOCKS);
        const shim_outputs outputs = soc->outputs(soc);
        result->samples[nth][0] = outputs.left;
        result->samples[nth][1] = outputs.right;
        follow_boot(bench, outputs.pc - MAP_BOOT < MAP_BOOT_SIZE);
        // Games link first, so the lowest address says the most about an endless loop.
        if (meter_stalled(&bench->meter) && !bench->cpu.faulted &&
            (nth == 0 || outputs.pc < bench->cpu.pc)) {
            soc->inspect(soc, &bench->cpu);
        }
        if (!bench->video.data) {
            frame->meters[nth] = outputs.meter;
        }
    }
    bench->frame_start += MACHINE_FRAME_CLOCKS;
    uart_step(&bench->uart, soc->watched & WATCHED_UART, bench->frame_start);

    meter_end_frame(&bench->meter, result);
    result->fault = first_fault(bench);
    if (result->fault) {
        result->state = MACHINE_BROKEN;
    }
    result->cpu = result->state == MACHINE_RUNNING ? NULL : &bench->cpu;
    if (result->cpu && result->state != MACHINE_HUNG && !bench->cpu.faulted) {
        soc->inspect(soc, &bench->cpu);
    }
}
