// The two ways to run the RTL.
#ifndef TESSERA_RTL_RUNNER_H
#define TESSERA_RTL_RUNNER_H

#include "sim/rtl/rtl.h"

// Each runner's own state begins with this.
struct machine {
    const machine_frame *(*next)(machine *console);
    void (*close)(machine *console);
};

machine *lockstep_open(const machine_desc *desc, const rtl_board *board);
machine *pipeline_open(const machine_desc *desc, const rtl_board *board);

#endif
