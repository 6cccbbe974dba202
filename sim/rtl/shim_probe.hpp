// A debugger's view into the soft CPU, for both shims of the SoC.
#ifndef TESSERA_RTL_SHIM_PROBE_HPP
#define TESSERA_RTL_SHIM_PROBE_HPP

#include <algorithm>

#include "firmware/hal/registers.h"
#include "sim/machine.h"
#include "sim/rtl/shim_model.hpp"

struct cpu_probe {
    const uint32_t *registers, *ram;
    const uint32_t &follows;  // the word after the last instruction that began
    const uint32_t &decoding; // the word that is being decoded, or waited for
    const uint8_t &executing, &finishing, &refilling, &cause;

    // What count() remembers.
    uint32_t decoded = 0, oldest = 0;
    bool was_refilling = false;

    uint32_t pc() const {
        return 4 * (follows - 1);
    }

    static machine_cost &cost_of(machine_profile *profile, uint32_t word) {
        if (word - MAP_RAM / 4 < MACHINE_RAM_WORDS) {
            return profile->ram[word - MAP_RAM / 4];
        }
        if (word - MAP_FLASH / 4 < MACHINE_PROFILED_FLASH_WORDS) {
            return profile->flash[word - MAP_FLASH / 4];
        }
        return word - MAP_BOOT / 4 < MAP_BOOT_SIZE / 4 ? profile->boot : profile->elsewhere;
    }

    // A clock counts against the oldest instruction in the pipeline.
    void count(machine_profile *profile, uint32_t clocks) {
        if (!finishing) {
            oldest = executing ? decoded : decoding;
            decoded = decoding;
        }
        machine_cost &cost = cost_of(profile, oldest);
        cost.clocks += clocks;
        cost.misses += refilling && !was_refilling;
        was_refilling = refilling;
    }

    void inspect(machine_cpu *cpu) const {
        cpu->faulted = cause != SYS_FAULT_CAUSE_NONE;
        cpu->strayed = cause == SYS_FAULT_CAUSE_ADDRESS;
        cpu->pc = pc();
        std::copy_n(registers, 32, cpu->registers);
        cpu->registers[0] = 0; // the RAM keeps what is written there, and the CPU ignores it
        std::copy_n(ram, MACHINE_RAM_WORDS, cpu->ram);
    }
};

// `path` leads to the tsoc_cpu within the model.
template <class Model> cpu_probe probe_cpu(const Model &model, const std::string &path) {
    return {find_signal<uint32_t>(model, path + ".core.registers", "values"),
            find_signal<uint32_t>(model, path + ".memory.ram", "words"),
            model.o_fetch,
            *find_signal<uint32_t>(model, path + ".core", "pc"),
            *find_signal<uint8_t>(model, path + ".core", "x_valid"),
            *find_signal<uint8_t>(model, path + ".core", "f_busy"),
            model.o_refill,
            model.o_cause};
}

#endif
