#include "sim/emulator/emulator.h"

#include <string.h>

#include "sim/emulator/beam.h"
#include "sim/emulator/cache.h"
#include "sim/emulator/cpu.h"
#include "sim/emulator/flash_commands.h"
#include "sim/emulator/system_registers.h"

static const uint32_t BOOT_ROM[MAP_BOOT_SIZE / 4] = {
#include "boot_rom.inc"
};

static uint32_t next_junk(uint32_t *junk) {
    *junk = rom_checksum_step(*junk, ROM_MAGIC);
    return *junk;
}

// What starts undefined on the console is junk here, so that a program that relies on it shows.
static void fill_with_junk(emulator *console) {
    uint32_t junk = 1;
    for (uint32_t i = 0; i < MAP_RAM_SIZE / 4; i++) {
        console->ram[i] = next_junk(&junk);
    }
    for (uint32_t offset = 0; offset < VID_PALETTE(MODEL_COLORS); offset += 4) {
        model_video_write(&console->video, offset, next_junk(&junk));
    }
    for (int sprite = 0; sprite < MODEL_SPRITES; sprite++) {
        model_video_write(&console->video, VID_SPRITE_ACROSS(sprite), next_junk(&junk));
        model_video_write(&console->video, VID_SPRITE_DOWN(sprite), next_junk(&junk));
    }
}

void emulator_power_on(emulator *console, const uint8_t *saves) {
    memset(console, 0, sizeof *console);
    console->cpu.pc = MAP_BOOT;
    memcpy(console->boot, BOOT_ROM, sizeof console->boot);
    memcpy(console->saves, saves, sizeof console->saves);
    system_reset(&console->system);
    fill_with_junk(console);
}

// A program that may be about to be found hung is looked at on every line. Games link first, so the
// lowest address says the most about an endless loop.
static void run_watching_for_a_hang(emulator_run *run) {
    const machine_cpu *seen = &run->output->cpu;
    for (uint32_t line = 1; line <= MACHINE_LINES; line++) {
        cpu_run_until(run, line * MACHINE_LINE_CLOCKS);
        if (!seen->faulted && (line == 1 || run->console->cpu.pc < seen->pc)) {
            cpu_inspect(run);
        }
    }
}

static void judge_frame(emulator_run *run) {
    machine_frame *frame = &run->output->frame;
    meter_end_frame(&run->console->meter, frame);
    if (frame->fault) {
        frame->state = MACHINE_BROKEN;
    }
    frame->cpu = frame->state == MACHINE_RUNNING ? NULL : &run->output->cpu;
    if (frame->cpu && frame->state != MACHINE_HUNG && !frame->cpu->faulted) {
        cpu_inspect(run);
    }
}

void emulator_run_frame(emulator *console, const emulator_host *host, emulator_output *output) {
    emulator_run run = {.console = console,
                        .host = host,
                        .output = output,
                        .ram_bytes = MAP_RAM_SIZE - cache_bytes(&console->system)};
    output->frame.fault = NULL;
    output->cpu.faulted &= console->system.fault != 0; // unless the state has been put back
    if (meter_stalled(&console->meter)) {
        run_watching_for_a_hang(&run);
    } else {
        cpu_run_until(&run, MACHINE_FRAME_CLOCKS);
    }
    judge_frame(&run);
    beam_end_frame(&run, !host->blind || output->frame.state != MACHINE_RUNNING);
    flash_end_frame(&run);
    system_end_frame(&console->system);
    console->clock -= MACHINE_FRAME_CLOCKS;
}
