// A debugger's view into the soft CPU, for both shims of the SoC.
#ifndef TESSERA_RTL_SHIM_PROBE_HPP
#define TESSERA_RTL_SHIM_PROBE_HPP

#include <algorithm>

#include "firmware/hal/registers.h"
#include "sim/machine.h"

struct cpu_probe {
    const uint32_t &pc, *registers, *ram;
    const uint16_t &fetch; // the last word of RAM that was fetched
    const uint8_t &cause;

    bool in_ram() const {
        return pc - MAP_RAM < 4 * MACHINE_RAM_WORDS;
    }

    void count_clock(machine_profile *profile) const {
        const uint32_t page = registers[MACHINE_PAGE_REGISTER] % MACHINE_PAGES;
        profile->clocks[page][in_ram() ? (pc - MAP_RAM) / 4 : 0]++;
    }

    void inspect(machine_cpu *cpu) const {
        cpu->faulted = cause != SYS_FAULT_CAUSE_NONE;
        // After a jump to nowhere, the jump is what matters.
        cpu->pc = cpu->faulted && (!in_ram() || pc % 4) ? MAP_RAM + 4U * fetch : pc;
        std::copy_n(registers, 32, cpu->registers);
        std::copy_n(ram, MACHINE_RAM_WORDS, cpu->ram);
    }
};

// `path` is Verilator's name for the tsoc_cpu within the model.
#define CPU_PROBE(model, path)                                                                     \
    cpu_probe {                                                                                    \
        (model).rootp->path##__DOT__core__DOT__reg_pc,                                             \
            &(model).rootp->path##__DOT__core__DOT__cpuregs[0],                                    \
            &(model).rootp->path##__DOT__ram__DOT__words[0], (model).o_fetch, (model).o_cause      \
    }

#endif
