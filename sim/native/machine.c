// machine.h for a game compiled for the host, with the reference model as its hardware.
#include <dlfcn.h>
#include <string.h>

#include "common/report.h"
#include "format/rom.h"
#include "hal/hal.h"
#include "sim/native/console.h"
#include "sim/native/fiber.h"

machine *native;

static void (*program_main)(uint32_t rom, uint32_t refused);

// The game's side

void native_note_write(uint32_t offset, uint32_t value) {
    g_array_append_vals(native->writes, &(machine_write){offset, value}, 1);
}

void native_end_frame(void) {
    native->in_vblank = false;
    fiber_yield();
}

void native_stop(machine_state state) {
    native->frame.state = state;
    for (;;) {
        fiber_yield();
    }
}

void native_boot(uint32_t rom) {
    native->rom = rom;
    native->must_boot = true;
    native_stop(MACHINE_RUNNING);
}

static void enter_program(void) {
    program_main(native->rom, 0);
}

// The front end's side

static void unload_module(machine *console) {
    if (console->module) {
        dlclose(console->module);
        console->module = NULL;
    }
}

static bool load_program(machine *console) {
    if (!program_main) {
        program_main = engine_main;
        return true;
    }
    unload_module(console);
    const machine_desc *desc = &console->desc;
    g_autofree char *path =
        desc->find_module ? desc->find_module(desc->context, console->rom) : NULL;
    if (!path) {
        return report_error("the ROM at 0x%06x has no native build; run it without --native",
                            console->rom);
    }
    console->module = dlopen(path, RTLD_NOW);
    void *symbol = console->module ? dlsym(console->module, "engine_main") : NULL;
    if (!symbol) {
        return report_error("%s; build the game again with --native", dlerror());
    }
    memcpy(&program_main, &symbol, sizeof symbol);
    return true;
}

static void note_outcome(machine *console, int outcome) {
    if (outcome == FIBER_HUNG) {
        console->frame.state = MACHINE_HUNG;
    } else if (outcome != FIBER_YIELDED) {
        g_autofree char *report =
            g_strdup_printf("crash: %s. For the file and line, run the game under gdb or "
                            "without --native.\n",
                            strsignal(outcome));
        hal_log(report, strlen(report));
        console->frame.state = MACHINE_CRASHED;
    }
}

static void run_program(machine *console) {
    do {
        if (console->must_boot) {
            console->must_boot = false;
            if (!load_program(console)) {
                console->frame.state = MACHINE_CRASHED;
                return;
            }
            fiber_reset(enter_program);
        }
        note_outcome(console, fiber_run());
    } while (console->must_boot);
}

static void run_video(machine *console) {
    machine_frame *frame = &console->frame;
    const machine_desc *desc = &console->desc;
    bool draw = frame->state != MACHINE_RUNNING || !desc->watched || desc->watched(desc->context);
    frame->overflow_lines = 0;
    model_video_begin_frame(&console->video);
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        model_line line = model_video_line(&console->video, draw ? frame->pixels[y] : NULL);
        frame->sprite_pixels[y] = line.sprite_pixels;
        frame->overflow_lines += line.overflow;
    }
}

machine *machine_open(const machine_desc *desc) {
    const flash_directory *directory = (const flash_directory *)(desc->flash + MACHINE_DIRECTORY);
    native = g_new0(machine, 1);
    native->writes = g_array_new(false, false, sizeof(machine_write));
    native->desc = *desc;
    native->rom = MACHINE_DIRECTORY + directory->boot.rom;
    native->must_boot = true;
    return native;
}

const machine_frame *machine_next(machine *console) {
    machine_frame *frame = &console->frame;
    g_array_set_size(console->writes, 0);
    run_program(console);
    frame->writes = (const machine_write *)console->writes->data;
    frame->write_count = console->writes->len;

    uint32_t last_update = console->desc.last_update;
    if (frame->state == MACHINE_RUNNING && last_update != 0 && frame->updates >= last_update) {
        frame->state = MACHINE_ENDED;
    }
    run_video(console);
    for (int i = 0; i < MACHINE_LINES && !console->desc.silent; i++) {
        model_audio_sample(&console->audio, console->desc.flash, MACHINE_FLASH_SIZE,
                           i == MACHINE_FIRST_SHOWN_LINE, frame->samples[i]);
    }
    return frame;
}

void machine_close(machine *console) {
    unload_module(console);
    g_array_unref(console->writes);
    g_free(console);
    native = NULL;
}
