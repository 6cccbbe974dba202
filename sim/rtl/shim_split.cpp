// The CPU and the rest of the system as two models, so that a stalled CPU need not be evaluated.
// Each one's outputs come from its flip-flops alone, so one exchange a clock settles both.
#include "Vsim_io_all.hpp"
#include "Vtsoc_cpu_all.hpp"
#include "sim/rtl/shim.h"
#include "sim/rtl/shim_model.hpp"

namespace {

using cpu_clock = DIRECT_CLOCK(Vtsoc_cpu);
using io_clock = DIRECT_CLOCK(Vsim_io);

// After this many clocks of waiting for the bus, the CPU's state stands still.
constexpr unsigned STALLED = 3;

struct split_soc : shim_soc {
    random_context context;
    Vtsoc_cpu cpu{&context, "cpu"};
    Vsim_io io{&context, "io"};
    unsigned waited = 0;
};

template <class Cpu, class Io> void cpu_to_io(const Cpu *cpu, Io *io) {
    io->i_video = cpu->o_video;
    io->i_io = cpu->o_io;
    io->i_write = cpu->o_write;
    io->i_word = cpu->o_word & 0x7F;
    io->i_data = cpu->o_data & 0xFFFFFF;
    io->i_cause = cpu->o_cause;
    io->i_fetch = cpu->o_fetch;
}

template <class Io, class Cpu> void io_to_cpu(const Io *io, Cpu *cpu) {
    cpu->i_video_ready = io->o_video_ready;
    cpu->i_io_ready = io->o_io_ready;
    cpu->i_io_data = io->o_data;
    cpu->i_forget = io->o_forget;
}

__attribute__((flatten)) uint32_t run(shim_soc *base, uint32_t clocks) {
    auto *soc = static_cast<split_soc *>(base);
    auto *cpu = soc->cpu.rootp;
    auto *io = soc->io.rootp;
    io->i_flash_io = soc->in.flash_io;
    io->i_pad_data = soc->in.pad_data;
    io->i_buttons = soc->in.buttons;
    cpu->i_video_data = soc->in.video_data;

    uint32_t ran = 0;
    uint32_t watched = soc->watched;
    while (ran < clocks && watched == soc->watched) {
        // Signals cross only while a request is up, and once more to end it.
        const bool asking = cpu->o_video | cpu->o_io;
        const bool answered = io->o_video_ready | io->o_io_ready;
        if (asking != (io->i_video | io->i_io)) {
            cpu_to_io(cpu, io);
            io_clock::settle(io);
        }
        if (answered != (cpu->i_video_ready | cpu->i_io_ready)) {
            io_to_cpu(io, cpu);
            cpu_clock::settle(cpu);
        }

        soc->waited = asking && !answered ? soc->waited + 1 : 0;
        if (soc->waited <= STALLED) {
            cpu_clock::tick(cpu);
        }
        io_clock::tick(io);

        if (soc->in.profile) {
            soc->in.profile[cpu->o_fetch]++;
        }
        watched = io->o_watched | (cpu->o_video ? WATCHED_VIDEO_REQUEST : 0);
        ran++;
    }
    soc->watched = watched;
    return ran;
}

shim_outputs outputs(const shim_soc *base) {
    const auto *soc = static_cast<const split_soc *>(base);
    return {{soc->cpu.o_write != 0, soc->cpu.o_word, soc->cpu.o_data},
            static_cast<int16_t>(soc->io.o_left),
            static_cast<int16_t>(soc->io.o_right),
            soc->cpu.o_fetch,
            {}};
}

} // namespace

shim_soc *shim_split_open() {
    auto *soc = new split_soc{};
    soc->run = run;
    soc->outputs = outputs;
    soc->close = [](shim_soc *base) { delete static_cast<split_soc *>(base); };
    for (int clock = -RESET_CLOCKS; clock <= 0; clock++) {
        soc->cpu.rst = soc->io.rst = clock < 0;
        cpu_to_io(&soc->cpu, &soc->io);
        io_to_cpu(&soc->io, &soc->cpu);
        clock_plainly(soc->cpu);
        clock_plainly(soc->io);
    }
    soc->watched = soc->io.o_watched;
    return soc;
}
