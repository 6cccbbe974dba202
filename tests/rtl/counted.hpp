// For `make coverage`, which puts this in front of each shim: a model that is closed writes its
// counts to a new file in the folder COUNTS.
#include <string>
#include <unistd.h>

#include "verilated.h"
#include "verilated_cov.h"

struct counted_symbols : VerilatedSyms {
    using VerilatedSyms::VerilatedSyms;

    ~counted_symbols() {
        static unsigned files;
        const auto name = COUNTS "/" + std::to_string(getpid()) + "-" + std::to_string(files++);
        VerilatedCovContext *counts = _vm_contextp__->coveragep();
        counts->forcePerInstance(true);
        counts->write(name.c_str());
        counts->clear(); // that was all of the context's models, and this one is going
    }
};

// The base of the generated class that holds the counters.
#define VerilatedSyms counted_symbols
