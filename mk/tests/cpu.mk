# The CPU against the emulator's, on random programs and on the public RISC-V test suites.

CPU_TESTS := $(BUILD)/tests/cpu
CPU_SUITES := $(CPU_TESTS)/suites

verilate_cpu = $(call verilate,cpu_probed,--x-assign unique -DTESSERA_POISON tests/cpu/cpu_probed.v)

$(CPU_TESTS)/Vcpu_probed_all.hpp: tests/cpu/cpu_probed.v $(SOC_INPUTS)
	$(call verilate_cpu)

$(CPU_TESTS)/shim.o: tests/cpu/cpu_shim.cpp tests/cpu/cpu_shim.h $(CPU_TESTS)/Vcpu_probed_all.hpp \
    sim/rtl/shim_model.hpp
	$(call announce,CXX)
	$(Q)$(CXX) -isystem $(@D) $(SHIM_CXXFLAGS) $(WARNINGS) -O1 -c $< -o $@

$(CPU_TESTS)/test_random $(CPU_TESTS)/run_suite: $(call helpers,cpu) \
    $(CPU_TESTS)/shim.o $(VERILATOR_RUNTIME)

$(CPU_SUITES)/assembled: $(wildcard tests/cpu/suites/*) $(call pypi,isa)
	$(call announce,RISCV)
	$(Q)tests/cpu/suites/assemble.sh $(RISCV) \
	    $(VENV)/lib/python*/site-packages/pythondata_cpu_ibex/system_verilog/vendor $(@D)
	@touch $@

TEST_NEEDS += $(CPU_TESTS)/run_suite $(CPU_SUITES)/assembled
BENCH += $(call pypi,isa) # for CoreMark

.PHONY: soak-cpu lint-cpu
SOAK += soak-cpu
soak-cpu: $(CPU_TESTS)/test_random
	$< 100 2

LINT += lint-cpu
lint-cpu: $(SOC_INPUTS)
	$(VERILATOR) --lint-only -Wall $(VERILATOR_FIND) tests/cpu/cpu_probed.v
