// The whole SoC as one model, evaluated in the ordinary way on both edges of every clock.
#include "Vsim_soc_all.hpp"
#include "sim/rtl/shim.h"
#include "sim/rtl/shim_model.hpp"
#include "sim/rtl/shim_probe.hpp"
#include "verilated_fst_c.h"

namespace {

constexpr uint64_t HALF_CLOCK_PS = 19841; // 25.2 MHz

struct tracing_context : random_context {
    explicit tracing_context(bool traceable) {
        traceEverOn(traceable);
    }
};

struct whole_soc : shim_soc {
    explicit whole_soc(bool traceable) : shim_soc{}, context{traceable} {}
    tracing_context context;
    Vsim_soc top{&context};
    VerilatedFstC waves;
    uint64_t time = 0;
    cpu_probe probe = probe_cpu(top, "sim_soc.soc.cpu");
};

uint32_t watched_of(const whole_soc *soc) {
    return soc->top.o_watched | (soc->top.o_cause ? WATCHED_FAULT : 0);
}

void half_clock(whole_soc *soc, bool level) {
    soc->top.clk = level;
    soc->top.eval();
    soc->time += HALF_CLOCK_PS;
    if (soc->waves.isOpen()) {
        soc->waves.dump(soc->time);
    }
}

uint32_t run(shim_soc *base, uint32_t clocks) {
    auto *soc = static_cast<whole_soc *>(base);
    soc->top.i_pad_data = soc->in.pad_data;
    soc->top.i_buttons = soc->in.buttons;

    const uint32_t ignored = soc->in.flash ? WATCHED_FLASH : 0;
    uint32_t ran = 0;
    while (ran < clocks && ((watched_of(soc) ^ soc->watched) & ~ignored) == 0) {
        half_clock(soc, false);
        half_clock(soc, true);
        *soc->in.vga++ = soc->top.o_vga;
        soc->clock++;
        if (soc->in.flash) {
            soc->top.i_flash_io = flash_step(soc->in.flash, watched_of(soc) & ignored, soc->clock);
        }
        if (soc->in.profile) {
            soc->probe.count(soc->in.profile, 1);
        }
        ran++;
    }
    soc->watched = watched_of(soc);
    return ran;
}

shim_outputs outputs(const shim_soc *base) {
    const auto *soc = static_cast<const whole_soc *>(base);
    const Vsim_soc &top = soc->top;
    const uint16_t address = top.o_address % (MAP_VIDEO_SIZE / 4);
    return {{top.o_write != 0, address, top.o_data},
            static_cast<int16_t>(top.o_left),
            static_cast<int16_t>(top.o_right),
            soc->probe.pc(),
            {top.o_sprite_pixels, top.o_sprite_overflow != 0}};
}

} // namespace

shim_soc *shim_whole_open(bool traceable) {
    auto *soc = new whole_soc{traceable};
    soc->run = run;
    soc->outputs = outputs;
    soc->inspect = [](const shim_soc *base, machine_cpu *cpu) {
        static_cast<const whole_soc *>(base)->probe.inspect(cpu);
    };
    soc->close = [](shim_soc *base) { delete_models(static_cast<whole_soc *>(base)); };
    soc->top.i_flash_io = 0;
    for (int clock = -RESET_CLOCKS; clock <= 0; clock++) {
        soc->top.rst = clock < 0;
        clock_plainly(soc->top);
    }
    soc->watched = watched_of(soc);
    return soc;
}

void shim_whole_trace(shim_soc *base, const char *path) {
    auto *soc = static_cast<whole_soc *>(base);
    if (path) {
        soc->top.trace(&soc->waves, 99);
        soc->waves.open(path);
    } else {
        soc->waves.close();
    }
}
