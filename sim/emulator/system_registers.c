#include "sim/emulator/system_registers.h"

#include "sim/emulator/cache.h"
#include "sim/emulator/flash_commands.h"

// How long accesses stall.
enum {
    UART_CLOCKS = 250,
    PAD_CLOCKS = 151, // and twice that with the latch high
    FLASH_WORD_CLOCKS = 16,
    FLASH_JUMP_CLOCKS = 42,
    FLASH_BYTE_CLOCKS = 8,
    SUSPEND_CLOCKS = 17 * MACHINE_LINE_CLOCKS, // from the claim
};

void system_reset(emulator_system *system) {
    *system = (emulator_system){.pad_out = SYS_PAD_OUT_CLOCK(1)};
}

void system_end_frame(emulator_system *system) {
    uint32_t clock = system->suspend_clock;
    system->suspend_clock = clock > MACHINE_FRAME_CLOCKS ? clock - MACHINE_FRAME_CLOCKS : 0;
}

// ---- The pads

// An SNES pad sends B, Y, Select, Start, Up, Down, Left, Right, A, X, L and R, low if pressed; then
// four high bits; then low for ever.
static uint32_t pad_bits(uint32_t buttons) {
    static const uint8_t ORDER[] = {1, 9, 2, 3, 4, 5, 6, 7, 0, 8, 10, 11}; // bits of HAL_BUTTON_*
    uint32_t bits = 0xFFFF;
    for (unsigned i = 0; i < sizeof ORDER; i++) {
        bits ^= (buttons >> ORDER[i] & 1) << i;
    }
    return bits;
}

static void latch_pads(emulator_run *run) {
    emulator_system *system = &run->console->system;
    uint32_t update = run->console->meter.updates + 1;
    for (int player = 0; player < 2; player++) {
        if (system->buttons_update != update && !run->ended) {
            system->buttons[player] = run->host->buttons(run->host->context, update, player);
        }
        system->pad_bits[player] = pad_bits(system->buttons[player]);
    }
    system->buttons_update = update;
}

static void drive_pads(emulator_run *run, uint32_t pins) {
    emulator_system *system = &run->console->system;
    if (SYS_PAD_OUT_LATCH_OF(pins | system->pad_out)) {
        latch_pads(run);
    } else if (SYS_PAD_OUT_CLOCK_OF(pins & ~system->pad_out)) {
        system->pad_bits[0] >>= 1;
        system->pad_bits[1] >>= 1;
    }
    system->pad_out = pins;
    run->console->clock += PAD_CLOCKS << SYS_PAD_OUT_LATCH_OF(pins);
}

// ---- The flash

static uint32_t read_flash_data(emulator_run *run) {
    emulator_system *system = &run->console->system;
    uint32_t address = system->flash_address & SYS_FLASH_ADDRESS_WORD_MASK;
    run->console->clock +=
        FLASH_WORD_CLOCKS + (address == system->flash_next ? 0 : FLASH_JUMP_CLOCKS);
    system->flash_address = system->flash_next = address + 4;
    return SYS_FLASH_CONTROL_CLAIM_OF(system->flash_control) ? UINT32_MAX
                                                             : flash_word(run, address);
}

static bool selects_flash(uint32_t control) {
    return SYS_FLASH_CONTROL_CLAIM_OF(control) && SYS_FLASH_CONTROL_SELECT_OF(control);
}

static void control_flash(emulator_run *run, uint32_t control) {
    emulator_system *system = &run->console->system;
    if (selects_flash(system->flash_control) && !selects_flash(control)) {
        flash_deselect(run);
    }
    if (SYS_FLASH_CONTROL_CLAIM_OF(control & ~system->flash_control)) {
        system->suspend_clock = run->console->clock + SUSPEND_CLOCKS;
    }
    system->flash_control = control;
}

static void send_flash_byte(emulator_run *run, uint8_t byte) {
    emulator_system *system = &run->console->system;
    run->console->clock += FLASH_BYTE_CLOCKS;
    if (!selects_flash(system->flash_control)) {
        return;
    }
    bool suspends = byte == FLASH_SUSPEND && run->console->flash.length == 0;
    if (suspends && run->console->clock < system->suspend_clock) {
        run->console->clock = system->suspend_clock;
    }
    system->flash_byte = flash_exchange(run, byte);
}

// ---- The rest

static void change_phase(emulator_run *run, uint32_t phase) {
    update_meter *meter = &run->console->meter;
    if (run->ended || phase == meter->phase) {
        return;
    }
    run->ended = meter->phase == SYS_PHASE_NOW_COMMIT && run->host->last_update != 0 &&
                 meter->updates == run->host->last_update;
    uint32_t clock = run->console->clock; // which a miss of the cache may have taken past the frame
    meter_phase(meter, run->ended ? SYS_PHASE_NOW_ENDED : phase,
                clock < MACHINE_FRAME_CLOCKS ? clock : MACHINE_FRAME_CLOCKS);
}

static void send_to_log(emulator_run *run, uint8_t byte) {
    run->console->clock += UART_CLOCKS;
    if (run->host->log && !run->ended) {
        run->host->log(run->host->context, (char)byte);
    }
}

static uint32_t wait_for_next(emulator_run *run, uint32_t period) {
    run->console->clock += period - run->console->clock % period;
    return 0;
}

uint32_t system_read(emulator_run *run, uint32_t offset) {
    const emulator_system *system = &run->console->system;
    switch (offset) {
    case SYS_INFO:
        return SYS_INFO_REVISION(EMULATOR_REVISION) |
               SYS_INFO_DIRECTORY(MACHINE_DIRECTORY / FLASH_BLOCK);
    case SYS_WAIT_VBLANK:
        return wait_for_next(run, MACHINE_FRAME_CLOCKS);
    case SYS_WAIT_LINE:
        return wait_for_next(run, MACHINE_LINE_CLOCKS);
    case SYS_PAD_IN:
        return SYS_PAD_IN_DATA((system->pad_bits[0] & 1) | (system->pad_bits[1] & 1) << 1);
    case SYS_FAULT:
        return system->fault;
    case SYS_FLASH_DATA:
        return read_flash_data(run);
    case SYS_FLASH_BYTE:
        return system->flash_byte;
    default:
        return 0;
    }
}

void system_write(emulator_run *run, uint32_t offset, uint32_t value) {
    switch (offset) {
    case SYS_PHASE:
        change_phase(run, SYS_PHASE_NOW_OF(value));
        break;
    case SYS_PAD_OUT:
        drive_pads(run, value);
        break;
    case SYS_UART:
        send_to_log(run, (uint8_t)value);
        break;
    case SYS_FLASH_ADDRESS:
        run->console->system.flash_address = value;
        break;
    case SYS_FLASH_CONTROL:
        control_flash(run, value);
        break;
    case SYS_FLASH_BYTE:
        send_flash_byte(run, (uint8_t)value);
        break;
    case SYS_CACHE:
        run->console->system.cache = value;
        run->ram_bytes = MAP_RAM_SIZE - cache_bytes(&run->console->system);
        break;
    default:
        break;
    }
}
