# Tests of the tests: seeded faults in the RTL, and coverage. docs/evidence.md has the results.

.PHONY: mutate coverage coverage-rtl coverage-c

# ---- Variants: the RTL's test programs again, built in VARIANT from the Verilog in VARIANT/rtl.
# Only the models that read the file CHANGED are made anew; the rest are the ordinary build's.

VARIANT_TESTS := $(CORE_TESTS) $(addprefix test_,audio system console pipeline random)
VARIANT_FLAGS = $(SHIM_CXXFLAGS) -O1 -w
VARIANT_HEADER := $(VERILATED)/precompiled.hpp
VARIANT_NEEDS := $(VARIANT_HEADER).gch \
    $(patsubst %.c,$(BUILD)/%,$(wildcard $(VARIANT_TESTS:%=tests/*/%.c)))

# Reading Verilator's header would take most of each compilation.
$(VARIANT_HEADER).gch:
	$(call announce,CXX)
	$(Q)echo '#include "verilated.h"' > $(VARIANT_HEADER)
	$(Q)$(CXX) $(VARIANT_FLAGS) -x c++-header $(VARIANT_HEADER) -o $@

ifdef VARIANT
CHANGED ?= rtl/
reads_change = $(shell grep -l $(CHANGED) $(VERILATED)/$1/V$1__ver.d)
changed_models = $(strip $(foreach top,$1, \
    $(if $(call reads_change,$(top)),$(VARIANT)/V$(top)_all.hpp)))
video_CHANGES := $(call changed_models,sim_video)
split_CHANGES := $(call changed_models,$(SPLIT_TOPS))
whole_CHANGES := $(call changed_models,sim_soc)
variant_shims = $(foreach shim,$1,$(if $($(shim)_CHANGES),$(VARIANT),$(VERILATED))/shim_$(shim).o)

$(VARIANT)/%.hpp: RTL_FOLDERS := $(VARIANT)/rtl
$(VARIANT)/%.hpp: VERILATOR_FIND := -y $(VARIANT)/rtl $(VERILATOR_FIND) -Wno-fatal

$(VARIANT)/V%_all.hpp:
	$(call verilate,$*)

compile_variant = $(CXX) -isystem $(@D) -include $(VARIANT_HEADER) $(VARIANT_FLAGS) -c $< -o $@
$(VARIANT)/shim_%.o: sim/rtl/shim_%.cpp $$(%_CHANGES)
	$(Q)$(compile_variant)
$(VARIANT)/Vcpu_probed_all.hpp:
	$(call verilate_cpu)
$(VARIANT)/cpu_shim.o: tests/cpu/cpu_shim.cpp $(VARIANT)/Vcpu_probed_all.hpp
	$(Q)$(compile_variant)
$(VARIANT)/%.core/shim.o: sim/rtl/shim_video.cpp $(VARIANT)/%.core/Vsim_video_all.hpp
	$(Q)$(compile_variant)

$(addprefix $(VARIANT)/,$(CORE_TESTS)): %: %.core/shim.o $(CORE_TEST_OBJECTS)
$(addprefix $(VARIANT)/test_,audio system console pipeline): $(call variant_shims,video split) \
    $(filter-out $(VERILATED)/shim_%,$(SOC_TEST_OBJECTS))
$(addprefix $(VARIANT)/test_,audio system console): $(VERILATED)/shim_whole.o # never run
$(VARIANT)/test_pipeline: $(call variant_shims,whole)
$(VARIANT)/test_random: $(VARIANT)/cpu_shim.o $(call helpers,cpu) $(VERILATOR_RUNTIME)
$(VARIANT)/test_console: $(call helpers,board)

$(addprefix $(VARIANT)/,$(VARIANT_TESTS) test_boards): $(VARIANT)/%: \
    $$(call objects,$$(wildcard tests/*/$$*.c)) $(call parts,common format)
	$(call link,$(CMOCKA))
endif

# ---- Faults. `make mutate OPTIONS='--seed 2'` draws others; `--only LOT` tries one again.

TEST_NEEDS += $(VARIANT_NEEDS)

mutate: $(VARIANT_NEEDS)
	$(Q)python3 -B scripts/mutate.py $(BUILD)/mutate $(RTL_FILES) $(OPTIONS)

# ---- Coverage of the RTL: a variant that counts, and the boards' top levels likewise.
# The fast path's video core is left out, as the core's own tests and --lockstep reach all of it.

COUNTED := $(BUILD)/coverage/verilog
COUNTED_TESTS := $(addprefix $(COUNTED)/,$(VARIANT_TESTS) test_boards)

# Splitting a block can part the counters in a function from its arguments.
COUNTING := --coverage -fno-split tests/rtl/counted.vlt

$(COUNTED)/%.hpp: VERILATOR_FLAGS += $(COUNTING)
$(COUNTED)/%.o: SHIM_CXXFLAGS += -include tests/rtl/counted.hpp -DCOUNTS='"$(COUNTED)/counts"'
$(COUNTED_TESTS): $(VERILATED)/verilated_cov.o
$(COUNTED)/test_boards: $(DESK_OBJECTS) $(COUNTED)/desk/shim.o

$(COUNTED)/desk/shim.o: $(DESK_INPUTS)
	$(call build_desk,$(COUNTING))

coverage: coverage-rtl coverage-c

coverage-rtl: $(VARIANT_NEEDS)
	$(Q)rm -rf $(COUNTED) && mkdir -p $(COUNTED)/rtl $(COUNTED)/counts
	$(Q)cp $(RTL_FILES) $(COUNTED)/rtl
	$(Q)$(MAKE) VARIANT=$(COUNTED) video_CHANGES= $(COUNTED_TESTS)
	$(Q)tests/run.sh $(COUNTED_TESTS)
	$(Q)python3 -B scripts/covered.py verilog $(COUNTED)/counts

# ---- Coverage of the C: all of `make test` again, in a build that counts everywhere but in
# Verilator's C++. Threads that share a counter may lose counts, but never the last one. The
# counters' files are named in each program, so an install of this build would not stand alone.
# Without a seed each object would hold the time, and no two builds of a game would be equal.

COUNTED_C := $(BUILD)/coverage/c

coverage-c: $(call pypi,gcovr)
	$(Q)mkdir -p $(COUNTED_C) && find $(COUNTED_C) -name '*.gcda' -delete
	$(Q)$(MAKE) BUILD=$(COUNTED_C) CFLAGS='-O1 -g' PGO= SKIP=tests/kit/test_install.sh \
	    SANITIZE_FLAGS='--coverage -fprofile-update=single -frandom-seed=1' \
	    SHIM_CXXFLAGS='$$(SHIM_CPPFLAGS) -pthread -O2' test
	$(Q)$(VENV)/bin/gcovr $(COUNTED_C)/host --exclude tests/ --exclude firmware/games/ \
	    --exclude $(BUILD)/ --gcov-ignore-parse-errors negative_hits.warn_once_per_file \
	    --json-summary $(COUNTED_C)/summary.json --txt $(COUNTED_C)/missed.txt
	$(Q)python3 -B scripts/covered.py c $(COUNTED_C)/summary.json
