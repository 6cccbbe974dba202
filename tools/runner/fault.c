#include "tools/runner/fault.h"

#include <string.h>

#include "common/rom_file.h"
#include "hal/registers.h"
#include "sim/emulator/riscv.h"
#include "tools/runner/backtrace.h"

enum { EBREAK = 0x00100073 };

// 0 if the CPU was not in the program.
static uint32_t instruction_at(const GString *rom, const machine_cpu *cpu) {
    uint32_t word = 0, in_ram = cpu->pc - MAP_RAM, in_flash = (cpu->pc - MAP_FLASH) & ~3U;
    if (in_ram < sizeof cpu->ram) {
        word = cpu->ram[in_ram / 4];
    } else if (in_flash < rom_flash_code_size(rom_header_of(rom))) {
        memcpy(&word, rom_flash_code_of(rom) + in_flash, sizeof word);
    }
    return word;
}

static bool writes_a_constant(const GString *rom, const machine_cpu *cpu, uint32_t instruction) {
    uint32_t base = cpu->registers[riscv_bits(instruction, 19, 15)];
    uint32_t address = base + riscv_immediate_s(instruction);
    return riscv_bits(instruction, 6, 0) == RISCV_OPCODE_STORE &&
           address - MAP_FLASH < rom_flash_code_size(rom_header_of(rom));
}

const char *fault_cause(const GString *rom, const machine_cpu *cpu) {
    uint32_t instruction = instruction_at(rom, cpu);
    // Games have checked their divisions since format version 2.
    if (!cpu->strayed && instruction == EBREAK && rom_header_of(rom)->version >= 2) {
        return "division by zero (or of INT_MIN by -1)";
    }
    if (!cpu->strayed) {
        return "an illegal instruction, a trap or a misaligned access";
    }
    if (cpu->registers[REGISTER_SP] - MAP_RAM > sizeof cpu->ram) {
        return "stack overflow (recurse less deeply, make large arrays static, or write `stack 8` "
               "in game.txt)";
    }
    return writes_a_constant(rom, cpu, instruction) ? "a write to a constant or a string literal"
                                                    : "a null or stray pointer";
}
