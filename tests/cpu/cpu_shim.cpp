#include "tests/cpu/cpu_shim.h"

#include <Vcpu_probed_all.hpp>

#include "sim/rtl/shim_model.hpp"

namespace {

struct verilated_cpu : cpu_model {
    explicit verilated_cpu(int seed) : cpu_model{}, context{seed} {}
    random_context context;
    Vcpu_probed top{&context};
};

} // namespace

cpu_model *cpu_model_open(int seed) {
    auto *model = new verilated_cpu{seed};
    model->top.clk = 0;
    model->top.eval(); // fills the boot ROM
    model->ram = find_signal<uint32_t>(model->top, "cpu_probed.cpu.memory.ram", "words");
    model->boot_rom = find_signal<uint32_t>(model->top, "cpu_probed.cpu.memory", "rom");
    model->registers = find_signal<uint32_t>(model->top, "cpu_probed.cpu.core.registers", "values");
    return model;
}

void cpu_model_clock(cpu_model *model) {
    Vcpu_probed &top = static_cast<verilated_cpu *>(model)->top;
    const cpu_inputs &in = model->in;
    top.rst = in.reset;
    top.i_ready = in.ready;
    top.i_flash_came = in.flash_came;
    top.i_flash_claimed = in.flash_claimed;
    top.i_video_data = in.video_data;
    top.i_io_data = in.io_data;
    top.i_flash_word = in.flash_word;
    top.i_cache_size = in.cache_size;
    top.clk = 1;
    top.eval();
    top.clk = 0;
    top.eval();
    model->out = {top.o_video != 0,  top.o_io != 0,    top.o_refill != 0, top.o_write != 0,
                  4 * top.o_address, top.o_data,       top.o_cause,       4 * top.o_fetch,
                  top.o_began != 0,  4 * top.o_follows};
}

void cpu_model_close(cpu_model *model) {
    delete_models(static_cast<verilated_cpu *>(model));
}
