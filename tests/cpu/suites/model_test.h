// What the architecture tests ask of a machine. They come with no signatures to compare, so each
// case's result is checked against the value that its source gives, where it gives one.
// clang-format off
#include "verdict.h"

#define RVMODEL_BOOT
#define RVMODEL_HALT VERDICT_PASS
#define RVMODEL_DATA_BEGIN .balign 16
#define RVMODEL_DATA_END
#define RVMODEL_IO_WRITE_STR(scratch, text)
#define RVMODEL_IO_ASSERT_GPR_EQ(scratch, register, value) \
    LI(scratch, value); beq scratch, register, . + 8; VERDICT_FAIL

// One test loads an address into x0, which newer assemblers' own `la` refuses.
.macro la register, address:vararg
.Lla\@:
    auipc \register, %pcrel_hi(\address)
    addi \register, \register, %pcrel_lo(.Lla\@)
.endm
