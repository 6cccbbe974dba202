#include "sim/emulator/cpu.h"

#include <string.h>

#include "sim/emulator/beam.h"
#include "sim/emulator/cache.h"
#include "sim/emulator/system_registers.h"

// The memory map is made of pages of this size. One that is not full repeats what it holds.
enum { PAGE = 0x10000, DEVICE_BLOCK = 0x800 };

static const uint8_t CLOCKS[] = {
    [RISCV_PLAIN] = 1,   [RISCV_JUMP] = 3,       [RISCV_LOAD] = 2,
    [RISCV_STORE] = 2,   [RISCV_MULTIPLY] = 2,   [RISCV_DIVIDE] = 37,
    [RISCV_ILLEGAL] = 1, [RISCV_MISALIGNED] = 1, [RISCV_NO_MEMORY] = 1,
};

// The CPU guesses that JAL and backward branches are taken, and that other branches are not. A
// right guess costs nothing, and a wrong one as much as any other jump.
static inline uint32_t clocks_of(const riscv_report *step) {
    uint32_t opcode = riscv_bits(step->instruction, 6, 0);
    bool backward = opcode == RISCV_OPCODE_BRANCH && (int32_t)step->instruction < 0;
    if (opcode == RISCV_OPCODE_JAL || backward) {
        return CLOCKS[step->kind == RISCV_JUMP ? RISCV_PLAIN : RISCV_JUMP];
    }
    return CLOCKS[step->kind];
}

static bool is_audio(uint32_t address) {
    return address % DEVICE_BLOCK >= MAP_AUDIO - MAP_SYSTEM;
}

// ---- All but RAM and the window. Registers take whole words, whatever the size of the access.

static bool load_boot(const emulator_run *run, uint32_t address, uint32_t *word) {
    *word = run->console->boot[address % MAP_BOOT_SIZE / 4];
    return address - MAP_BOOT < PAGE;
}

static bool load_device(emulator_run *run, uint32_t address, uint32_t *word) {
    if (address - MAP_SYSTEM < PAGE) {
        *word = is_audio(address) ? 0 : system_read(run, address % MAP_SYSTEM_SIZE);
    } else if (address - MAP_VIDEO < MAP_VIDEO_SIZE) {
        *word = beam_video_read(run, address - MAP_VIDEO);
    } else {
        return load_boot(run, address, word);
    }
    return true;
}

static bool store_device(emulator_run *run, uint32_t address, uint32_t word) {
    if (address - MAP_VIDEO < MAP_VIDEO_SIZE) {
        beam_video_write(run, address - MAP_VIDEO, word);
    } else if (address - MAP_FORGET < MAP_FORGET_SIZE) {
        cache_forget(&run->console->system, address - MAP_FORGET);
    } else if (address - MAP_SYSTEM >= PAGE) {
        return address - MAP_BOOT < PAGE;
    } else if (is_audio(address)) {
        beam_audio_write(run, (address - MAP_AUDIO) % MAP_AUDIO_SIZE, word);
    } else {
        system_write(run, address % MAP_SYSTEM_SIZE, word);
    }
    return true;
}

// ---- The memory that the instruction-set model sees

static inline uint32_t *ram_word(const emulator_run *run, uint32_t address) {
    return &run->console->ram[(address - MAP_RAM) / 4];
}

static inline bool is_ram(const emulator_run *run, uint32_t address) {
    return __builtin_expect(address - MAP_RAM < run->ram_bytes, true);
}

static inline bool is_window(uint32_t address) {
    return address - MAP_FLASH < MAP_FLASH_SIZE;
}

static inline bool fetch(void *context, uint32_t address, uint32_t *instruction) {
    if (!is_ram(context, address)) {
        return is_window(address) ? cache_load(context, address, instruction)
                                  : load_boot(context, address, instruction);
    }
    *instruction = *ram_word(context, address);
    return true;
}

static inline bool load(void *context, uint32_t address, uint32_t *word) {
    if (!is_ram(context, address)) {
        return is_window(address) ? cache_load(context, address & ~3U, word)
                                  : load_device(context, address & ~3U, word);
    }
    *word = *ram_word(context, address);
    return true;
}

// A byte or a halfword goes out on every lane of the bus, and RAM takes the lanes that it names.
static inline bool store(void *context, uint32_t address, uint32_t size, uint32_t value) {
    uint32_t word = size == 4 ? value : size == 2 ? value * 0x10001 : value * 0x1010101;
    if (!is_ram(context, address)) {
        return store_device(context, address & ~3U, word);
    }
    uint32_t lanes = UINT32_MAX >> (32 - 8 * size) << address % 4 * 8;
    uint32_t *stored = ram_word(context, address);
    *stored = (*stored & ~lanes) | (word & lanes);
    return true;
}

static const riscv_memory MEMORY = {fetch, load, store};

// ---- Running

void cpu_inspect(emulator_run *run) {
    const emulator *console = run->console;
    machine_cpu *seen = &run->output->cpu;
    seen->pc = console->cpu.pc;
    memcpy(seen->registers, console->cpu.x, sizeof seen->registers);
    memcpy(seen->ram, console->ram, sizeof seen->ram);
}

// An instruction that could not be fetched is blamed on the one before, which is usually a jump.
static void fault(emulator_run *run, riscv_kind trap, bool fetched) {
    emulator *console = run->console;
    if (!fetched) {
        console->cpu.pc = console->last_pc;
    }
    if (!run->output->cpu.faulted) {
        cpu_inspect(run);
        run->output->cpu.faulted = true;
        run->output->cpu.strayed = trap == RISCV_NO_MEMORY;
    }
    uint32_t cause = trap == RISCV_NO_MEMORY ? SYS_FAULT_CAUSE_ADDRESS : SYS_FAULT_CAUSE_TRAP;
    console->system.fault = SYS_FAULT_CAUSE(cause) | ((console->cpu.pc + 4) & SYS_FAULT_FETCH_MASK);
    console->cpu.pc = MAP_BOOT;
}

void cpu_run_until(emulator_run *run, uint32_t clock) {
    emulator *console = run->console;
    while (console->clock < clock) {
        riscv_report step = riscv_step(&console->cpu, &MEMORY, run);
        console->clock += clocks_of(&step);
        if (riscv_trapped(step.kind)) {
            fault(run, step.kind, step.kind != RISCV_NO_MEMORY || step.size != 0);
        }
        console->last_pc = step.pc;
    }
}
