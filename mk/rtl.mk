# The RTL, and the machine that runs it under Verilator.

VERILATOR ?= verilator
RTL_FOLDERS := rtl/video rtl/audio rtl/soc
RTL_FILES := $(wildcard $(addsuffix /*.v,$(RTL_FOLDERS)) $(addsuffix /*.vh,$(RTL_FOLDERS)))
PICORV32 := $(BUILD)/gen/picorv32.v

$(PICORV32): $(call pypi,cpu)
	$(call announce,GEN)
	$(Q)cp "$$($(PYTHON) -c 'import pythondata_cpu_picorv32 as p; print(p.data_file("picorv32.v"))')" $@

.PHONY: registers
registers: $(call pypi,registers)
	$(PYTHON) scripts/registers.py .

# ---- Verilator's C++. MODEL_all.hpp includes all of a model, so that a shim can inline it.

VERILATED := $(BUILD)/verilated
VERILATOR_INCLUDE := $(shell $(VERILATOR) --getenv VERILATOR_ROOT 2>/dev/null)/include
VERILATOR_FIND := $(addprefix -y ,$(RTL_FOLDERS) sim/rtl $(BUILD)/gen) --timescale 1ps/1ps \
    rtl/soc/picorv32.vlt
VERILATOR_FLAGS := -O3 --x-initial unique --x-assign 1 --output-split 0 $(VERILATOR_EXTRA)
SOC_INPUTS := $(RTL_FILES) $(PICORV32) $(BOOT_ROM) sim/rtl/sim_watched.vh

$(VERILATED)/Vsim_video_all.hpp: sim/rtl/sim_video.v $(filter rtl/video/%,$(RTL_FILES))
$(VERILATED)/Vsim_io_all.hpp: sim/rtl/sim_io.v $(SOC_INPUTS)
$(VERILATED)/Vsim_timing_all.hpp: sim/rtl/sim_timing.v $(filter rtl/video/%,$(RTL_FILES))
$(VERILATED)/Vtsoc_cpu_all.hpp: $(SOC_INPUTS)
$(VERILATED)/Vsim_soc_all.hpp: sim/rtl/sim_soc.v $(SOC_INPUTS)
$(VERILATED)/Vsim_soc_all.hpp: VERILATOR_FLAGS += --trace-fst

$(VERILATED)/V%_all.hpp:
	$(call announce,VERILATE)
	$(Q)rm -rf $(@D)/$*
	$(Q)$(VERILATOR) --cc $(VERILATOR_FLAGS) $(VERILATOR_FIND) --Mdir $(@D)/$* --top-module $* \
	    $(wildcard $(addsuffix /$*.v,sim/rtl $(RTL_FOLDERS))) >/dev/null
	$(Q)cd $(@D) && printf '#include "%s"\n' $*/*.cpp > $(@F)

# ---- The shims. Generated code comes in through -isystem, so only ours is held to -Wall.

SHIM_CPPFLAGS := -std=c++17 -I. -isystem $(VERILATED) -isystem $(VERILATOR_INCLUDE) \
    -isystem $(VERILATOR_INCLUDE)/vltstd
SHIM_CXXFLAGS = $(SHIM_CPPFLAGS) -pthread $(SANITIZE_FLAGS) -O2
SHIM_HEADERS := sim/rtl/shim.h sim/rtl/shim_model.hpp

shim_video_MODELS := $(VERILATED)/Vsim_video_all.hpp
shim_split_MODELS := $(patsubst %,$(VERILATED)/V%_all.hpp,sim_io sim_timing tsoc_cpu)
shim_whole_MODELS := $(VERILATED)/Vsim_soc_all.hpp

.SECONDEXPANSION:
$(VERILATED)/shim_%.o: sim/rtl/shim_%.cpp $$(shim_%_MODELS) $(SHIM_HEADERS)
	$(call announce,CXX)
	$(Q)$(CXX) $(SHIM_CXXFLAGS) $(WARNINGS) -c $< -o $@

$(VERILATED)/verilated%o: $(VERILATOR_INCLUDE)/verilated%cpp
	$(call announce,CXX)
	$(Q)$(CXX) $(SHIM_CXXFLAGS) -O1 -w -c $< -o $@

VERILATOR_RUNTIME := $(patsubst %,$(VERILATED)/%.o,verilated verilated_threads verilated_fst_c)
RTL_SOURCES := $(wildcard sim/rtl/*.c) $(BOARD_SOURCES)
RTL_SHIMS := $(patsubst %,$(VERILATED)/shim_%.o,video split whole) $(VERILATOR_RUNTIME)

# What a test links to get sim/rtl/rtl.h.
RTL_OBJECTS := $(call objects,$(RTL_SOURCES)) $(RTL_SHIMS)

TOOL_SOURCES += $(RTL_SOURCES)
TOOL_OBJECTS += $(RTL_SHIMS)

.PHONY: lint-rtl
LINT += lint-rtl
lint-rtl: $(SOC_INPUTS)
	for top in sim/rtl/sim_*.v; do \
	    $(VERILATOR) --lint-only -Wall $(VERILATOR_FIND) $$top || exit; done
	$(VERILATOR) --lint-only -Wall -Wno-UNUSED -y rtl/video rtl/video/tvid.v \
	    -GLAYERS=1 -GRASTER=0 -GSPRITES=3
	$(VERILATOR) --lint-only -Wall -Wno-UNUSED -y rtl/video rtl/video/tvid.v -GSPRITES=0
	iverilog -g2005 -t null $(addprefix -I,$(RTL_FOLDERS) $(BUILD)/gen) \
	    $(filter %.v,$(RTL_FILES)) $(PICORV32)

# ---- Bare programs (sim/training/bare.h), and the training run.

BARE_OBJECTS := $(call objects,sim/training/bare.c $(addprefix tools/,image.c kit.c rom_file.c text.c))

$(BUILD)/bare/%.bin: $(BUILD)/riscv/%.o $(call riscv_objects,$(wildcard firmware/hal/console/*.[cS]))
	$(call announce,LINK)
	$(Q)$(RISCV)gcc -march=rv32i -mabi=ilp32 -nostdlib -Wl,--gc-sections \
	    -T firmware/hal/console/console.ld $^ -lgcc -o $(@:.bin=.elf)
	$(Q)$(RISCV)objcopy -O binary $(@:.bin=.elf) $@

$(BUILD)/riscv/sim/%.o $(BUILD)/riscv/tests/%.o: RISCV_CFLAGS += -I.

$(VERILATED)/train: $(call objects,sim/training/train.c $(COMMON_SOURCES)) $(BARE_OBJECTS) $(RTL_OBJECTS)
	$(call announce,LINK)
	$(Q)$(CXX) $(HOST_LDFLAGS) $^ $(HOST_LIBS) -o $@

# ---- Tests.

$(BUILD)/tests/rtl/test_video: $(call objects,tests/rtl/rig.c $(wildcard sim/model/*.c)) $(RTL_OBJECTS)
