// What clock_plain.hpp offers, but faster.
//
// eval() looks for edges and iterates until nothing changes, twice a clock, which costs as much as
// the logic does. A design with one clock edge needs none of that, so this calls the generated
// function that does the edge's work. Such functions are Verilator's own affair and change between
// its versions. So a model that lacks them gets eval(), the build uses this file only if
// clock_trial.cpp finds it right, and --lockstep never does.
#ifndef TESSERA_RTL_CLOCK_QUICK_HPP
#define TESSERA_RTL_CLOCK_QUICK_HPP

#include <cstring>

#include "sim/rtl/shim_model.hpp"

template <class Model, class Generated> class quick_clock {
    Model *model;
    decltype(Model::rootp) root; // has the ports themselves, where the model has references

    // In some versions, such as 5.050, the edge's work has a wrapper, and may be inlined there.
    static constexpr bool has_wrapper = requires {
        Generated::eval_phase__nba(root);
    };

    // The type of these flags differs between versions. Their first byte does not.
    static void trigger(auto &flags) {
        std::memset(static_cast<void *>(&flags), 1, 1);
    }

    __attribute__((noinline)) static void evaluate(Model *model) {
        model->eval();
    }

  public:
    explicit quick_clock(Model &of) : model{&of}, root{of.rootp} {}

    auto *operator->() const {
        return root;
    }

    void settle() const {
        if constexpr (!has_wrapper && requires { Generated::eval_ico(root); }) {
            trigger(root->__VicoTriggered);
            Generated::eval_ico(root);
        } else if constexpr (requires { Generated::eval_ico(root, true); }) {
            Generated::eval_ico(root, true); // from 5.052, it sees for itself what has changed
        } else {
            evaluate(model);
        }
    }

    void tick() const {
        if constexpr (has_wrapper) {
            trigger(root->__VnbaTriggered);
            Generated::eval_phase__nba(root);
        } else if constexpr (requires { Generated::eval_nba(root); }) {
            trigger(root->__VnbaTriggered);
            Generated::eval_nba(root);
        } else {
            clock_plainly(*model);
        }
    }
};

// As a template, this may name a function that does not exist.
#define GENERATED_FUNCTION(Model, function)                                                        \
    static auto function(auto... given)->decltype(Model##___024root___##function(given...)) {      \
        return Model##___024root___##function(given...);                                           \
    }

#define DEFINE_CLOCKED(name, Model)                                                                \
    struct Model##_generated {                                                                     \
        GENERATED_FUNCTION(Model, eval_ico)                                                        \
        GENERATED_FUNCTION(Model, eval_nba)                                                        \
        GENERATED_FUNCTION(Model, eval_phase__nba)                                                 \
    };                                                                                             \
    using name = quick_clock<Model, Model##_generated>

#endif
