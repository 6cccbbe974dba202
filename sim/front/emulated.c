#include "sim/front/emulated.h"

#include <glib.h>
#include <string.h>

struct emulated {
    machine_desc desc;
    emulator state;
    emulator_output output;
    GArray *writes; // of machine_write
};

static uint16_t on_buttons(void *context, uint32_t update, int player) {
    const emulated *console = context;
    return machine_ask_buttons(&console->desc, update, player);
}

static void on_log(void *context, char byte) {
    const emulated *console = context;
    machine_pass_log(&console->desc, byte);
}

static void on_saved(void *context, uint32_t offset, uint32_t size) {
    const emulated *console = context;
    uint32_t address = EMULATOR_SAVES_ADDRESS + offset;
    memcpy(console->desc.flash + address, console->state.saves + offset, size);
    if (console->desc.flash_changed) {
        console->desc.flash_changed(console->desc.context, address, size);
    }
}

static void on_video_written(void *context, uint32_t offset, uint32_t value) {
    const emulated *console = context;
    g_array_append_vals(console->writes, &(machine_write){offset, value}, 1);
}

emulated *emulated_open(const machine_desc *desc) {
    emulated *console = g_new0(emulated, 1);
    console->desc = *desc;
    console->writes = g_array_new(false, false, sizeof(machine_write));
    emulator_power_on(&console->state, desc->flash + EMULATOR_SAVES_ADDRESS);
    return console;
}

const machine_frame *emulated_next(emulated *console) {
    const machine_desc *desc = &console->desc;
    emulator_host host = {
        .flash = desc->flash,
        .last_update = desc->last_update,
        .blind = desc->watched && !desc->watched(desc->context),
        .silent = desc->silent,
        .context = console,
        .buttons = on_buttons,
        .log = on_log,
        .saved = on_saved,
        .video_written = on_video_written,
    };
    g_array_set_size(console->writes, 0);
    emulator_run_frame(&console->state, &host, &console->output);
    machine_frame *frame = &console->output.frame;
    frame->writes = (const machine_write *)console->writes->data;
    frame->write_count = console->writes->len;
    return frame;
}

const emulator *emulated_state(const emulated *console) {
    return &console->state;
}

void emulated_restore(emulated *console, const snapshot *earlier) {
    snapshot_restore(earlier, &console->state);
    memcpy(console->desc.flash + EMULATOR_SAVES_ADDRESS, console->state.saves, FLASH_SAVES_SIZE);
}

void emulated_close(emulated *console) {
    g_array_unref(console->writes);
    g_free(console);
}
