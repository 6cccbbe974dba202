// The instruction-set model against cases worked out from the RISC-V specification. The encodings
// are the GNU assembler's.

#include "sim/emulator/riscv.h"
#include "tests/harness/unit.h"

enum { PC = 0x1000, DATA = 0x2000, A0 = 10, A1 = 11, A2 = 12, UNTOUCHED = 0x5A5A5A5A };

// One instruction at PC, and one word at DATA.
typedef struct {
    uint32_t instruction, word;
    int stores;
} tiny_memory;

static bool fetch(void *context, uint32_t address, uint32_t *instruction) {
    *instruction = ((const tiny_memory *)context)->instruction;
    return address == PC;
}

static bool load(void *context, uint32_t address, uint32_t *word) {
    *word = ((const tiny_memory *)context)->word;
    return address - DATA < 4;
}

static bool store(void *context, uint32_t address, uint32_t size, uint32_t value) {
    (void)size;
    (void)value;
    ((tiny_memory *)context)->stores += address - DATA < 4;
    return address - DATA < 4;
}

static riscv_state cpu;
static tiny_memory memory;

static riscv_report step(uint32_t instruction, uint32_t a1, uint32_t a2) {
    cpu = (riscv_state){.pc = PC, .x = {[A0] = UNTOUCHED, [A1] = a1, [A2] = a2}};
    memory = (tiny_memory){.instruction = instruction, .word = 0x80FF7F01};
    return riscv_step(&cpu, &(riscv_memory){fetch, load, store}, &memory);
}

TEST(results_are_those_of_the_specification) {
    static const struct {
        uint32_t instruction, a1, a2, a0;
    } cases[] = {
        {0xFFFFF537, 0, 0, 0xFFFFF000},                   // lui a0, 0xFFFFF
        {0xFFFFF517, 0, 0, PC - 0x1000},                  // auipc a0, 0xFFFFF
        {0x80058513, 1, 0, -2047},                        // addi a0, a1, -2048
        {0x40058513, 1, 0, 1025},                         // addi a0, a1, 1024
        {0xFFF5A513, -2, 0, 1},                           // slti a0, a1, -1
        {0xFFF5B513, 5, 0, 1},                            // sltiu a0, a1, -1
        {0xFFF5C513, 5, 0, ~5U},                          // xori a0, a1, -1
        {0x41F5D513, 0x80000000, 0, -1},                  // srai a0, a1, 31
        {0x01F5D513, 0x80000000, 0, 1},                   // srli a0, a1, 31
        {0x40C58533, 1, 3, -2},                           // sub a0, a1, a2
        {0x00C59533, 1, 33, 2},                           // sll a0, a1, a2
        {0x40C5D533, -8, 33, -4},                         // sra a0, a1, a2
        {0x00C5A533, -1, 0, 1},                           // slt a0, a1, a2
        {0x00C5B533, -1, 0, 0},                           // sltu a0, a1, a2
        {0x00C5E533, 12, 10, 14},                         // or a0, a1, a2
        {0x00C5F533, 12, 10, 8},                          // and a0, a1, a2
        {0x02C58533, -3, 5, -15},                         // mul a0, a1, a2
        {0x02C59533, 0x80000000, 0x80000000, 0x40000000}, // mulh a0, a1, a2
        {0x02C5A533, -1, -1, -1},                         // mulhsu a0, a1, a2
        {0x02C5B533, -1, -1, -2},                         // mulhu a0, a1, a2
        {0x02C5C533, -7, 2, -3},                          // div a0, a1, a2
        {0x02C5C533, 7, 0, -1},                           // div a0, a1, a2
        {0x02C5C533, 0x80000000, -1, 0x80000000},         // div a0, a1, a2
        {0x02C5D533, -2, 2, 0x7FFFFFFF},                  // divu a0, a1, a2
        {0x02C5D533, 7, 0, -1},                           // divu a0, a1, a2
        {0x02C5E533, -7, 2, -1},                          // rem a0, a1, a2
        {0x02C5E533, -7, 0, -7},                          // rem a0, a1, a2
        {0x02C5E533, 0x80000000, -1, 0},                  // rem a0, a1, a2
        {0x02C5F533, -1, 10, 5},                          // remu a0, a1, a2
        {0x02C5F533, 7, 0, 7},                            // remu a0, a1, a2
        {0xFFC5A503, DATA + 4, 0, 0x80FF7F01},            // lw a0, -4(a1)
        {0x00259503, DATA, 0, 0xFFFF80FF},                // lh a0, 2(a1)
        {0x0025D503, DATA, 0, 0x80FF},                    // lhu a0, 2(a1)
        {0x00158503, DATA, 0, 0x7F},                      // lb a0, 1(a1)
        {0x00358503, DATA, 0, 0xFFFFFF80},                // lb a0, 3(a1)
        {0x0025C503, DATA, 0, 0xFF},                      // lbu a0, 2(a1)
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        riscv_report report = step(cases[i].instruction, cases[i].a1, cases[i].a2);
        assert_int_equal(cpu.x[A0], cases[i].a0);
        assert_int_equal(cpu.pc, PC + 4);
        assert_int_equal(report.rd, A0);
        assert_int_equal(report.result, cases[i].a0);
    }
}

TEST(jumps_and_branches_go_where_they_should) {
    static const struct {
        uint32_t instruction, a1, a2, pc, a0;
    } cases[] = {
        {0x800FF56F, 0, 0, PC - 4096, PC + 4},       // jal a0, . - 4096
        {0x7FD7F06F, 0, 0, PC + 0x7FFFC, UNTOUCHED}, // jal zero, . + 0x7FFFC
        {0xFFD58567, 0x404, 0, 0x400, PC + 4},       // jalr a0, -3(a1)
        {0xFEC58CE3, 1, 1, PC - 8, UNTOUCHED},       // beq a1, a2, . - 8
        {0x00C59363, 1, 1, PC + 4, UNTOUCHED},       // bne a1, a2, . + 6
        {0x7EC5CEE3, -1, 0, PC + 4092, UNTOUCHED},   // blt a1, a2, . + 4092
        {0x00C5D463, -1, 0, PC + 4, UNTOUCHED},      // bge a1, a2, . + 8
        {0x00C5E463, -1, 0, PC + 4, UNTOUCHED},      // bltu a1, a2, . + 8
        {0x00C5F463, 0, 0, PC + 8, UNTOUCHED},       // bgeu a1, a2, . + 8
        {0x0FF0000F, 0, 0, PC + 4, UNTOUCHED},       // fence
        {0x0000100F, 0, 0, PC + 4, UNTOUCHED},       // fence.i
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_false(riscv_trapped(step(cases[i].instruction, cases[i].a1, cases[i].a2).kind));
        assert_int_equal(cpu.pc, cases[i].pc);
        assert_int_equal(cpu.x[A0], cases[i].a0);
        assert_int_equal(cpu.x[0], 0);
    }
}

TEST(a_store_reports_its_own_bytes) {
    riscv_report report = step(0xFEC59F23, DATA + 4, 0x12345678); // sh a2, -2(a1)
    assert_int_equal(report.kind, RISCV_STORE);
    assert_int_equal(report.address, DATA + 2);
    assert_int_equal(report.size, 2);
    assert_int_equal(report.stored, 0x5678);
    assert_int_equal(report.rd, 0);
    assert_int_equal(memory.stores, 1);
}

TEST(a_trap_changes_nothing) {
    static const struct {
        uint32_t instruction, a1;
        riscv_kind kind;
    } cases[] = {
        {0x00000073, 0, RISCV_ILLEGAL},       // ecall
        {0x00100073, 0, RISCV_ILLEGAL},       // ebreak
        {0xC0002573, 0, RISCV_ILLEGAL},       // csrr a0, cycle
        {0x02059513, 0, RISCV_ILLEGAL},       // slli a0, a1, 32
        {0x0005B503, DATA, RISCV_ILLEGAL},    // ld a0, 0(a1)
        {0x0025A503, DATA, RISCV_MISALIGNED}, // lw a0, 2(a1)
        {0x00159503, DATA, RISCV_MISALIGNED}, // lh a0, 1(a1)
        {0x00A5A0A3, DATA, RISCV_MISALIGNED}, // sw a0, 1(a1)
        {0x0060056F, 0, RISCV_MISALIGNED},    // jal a0, . + 6
        {0x00258567, 0, RISCV_MISALIGNED},    // jalr a0, 2(a1)
        {0x00C58363, 0, RISCV_MISALIGNED},    // beq a1, a2, . + 6
        {0x0045A503, DATA, RISCV_NO_MEMORY},  // lw a0, 4(a1)
        {0xFEA58FA3, DATA, RISCV_NO_MEMORY},  // sb a0, -1(a1)
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(step(cases[i].instruction, cases[i].a1, 0).kind, cases[i].kind);
        riscv_state before = {.pc = PC, .x = {[A0] = UNTOUCHED, [A1] = cases[i].a1}};
        assert_memory_equal(&cpu, &before, sizeof cpu);
        assert_int_equal(memory.stores, 0);
    }
}

// Of opcode, funct3 and funct7, three instructions use the first alone, 23 the first two, and 21
// all three.
TEST(only_the_encodings_of_rv32im_are_legal) {
    int legal = 0;
    for (uint32_t bits = 0; bits < 1 << 17; bits++) {
        uint32_t instruction = (bits & 0x7F) | (bits >> 7 & 7) << 12 | bits >> 10 << 25;
        legal += step(instruction, 0, 0).kind != RISCV_ILLEGAL;
    }
    assert_int_equal(legal, 3 * 1024 + 23 * 128 + 21);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_those_of_the_specification),
        cmocka_unit_test(jumps_and_branches_go_where_they_should),
        cmocka_unit_test(a_store_reports_its_own_bytes),
        cmocka_unit_test(a_trap_changes_nothing),
        cmocka_unit_test(only_the_encodings_of_rv32im_are_legal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
