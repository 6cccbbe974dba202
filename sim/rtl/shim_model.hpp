// What the shims share: powering a Verilated model on, clocking it and finding its signals. All of
// it uses Verilator's public interface.
#ifndef TESSERA_RTL_SHIM_MODEL_HPP
#define TESSERA_RTL_SHIM_MODEL_HPP

#include <string>

#include "verilated.h"
#include "verilated_syms.h"

enum { RESET_CLOCKS = 8 };

// Makes the models that are built after it start random, and the same on every run.
struct random_context : VerilatedContext {
    random_context() : random_context{0x7E55E7A} {}
    explicit random_context(int seed) {
        threads(1);
        randReset(2);
        randSeed(seed);
    }
};

// Deletes a struct of models and their `context`. A model takes its signals' names away from the
// thread's current context, whichever that is.
template <class Models> void delete_models(Models *models) {
    Verilated::threadContextp(&models->context);
    delete models;
}

template <class Model> void clock_plainly(Model &model) {
    model.clk = 0;
    model.eval();
    model.clk = 1;
    model.eval();
}

// A signal that probed.vlt lists, or the first word of a RAM. `path` leads from the model's top
// module to the one that has it.
template <class Word, class Model>
Word *find_signal(const Model &model, const std::string &path, const char *name) {
    const std::string place = model.name() + ("." + path);
    const VerilatedScope *scope = model.contextp()->scopeFind(place.c_str());
    const VerilatedVar *signal = scope ? scope->varFind(name) : nullptr;
    if (!signal || signal->entSize() != sizeof(Word)) {
        vl_fatal(__FILE__, __LINE__, "", ("cannot find " + place + "." + name).c_str());
        std::abort();
    }
    return static_cast<Word *>(signal->datap());
}

#endif
