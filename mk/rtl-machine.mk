# The RTL, and the machine that runs it under Verilator.

VERILATOR ?= verilator
RTL_FOLDERS := rtl/video rtl/audio rtl/cpu rtl/soc
RTL_FILES := $(wildcard $(addsuffix /*.v,$(RTL_FOLDERS)) $(addsuffix /*.vh,$(RTL_FOLDERS)))

.PHONY: registers
registers: $(call pypi,registers)
	$(PYTHON) scripts/registers.py .

# ---- Verilator's C++. MODEL_all.hpp includes all of a model, so that a shim can inline it.

VERILATED := $(BUILD)/verilated
VERILATOR_INCLUDE := $(shell $(VERILATOR) --getenv VERILATOR_ROOT 2>/dev/null)/include
VERILATOR_FIND := $(addprefix -y ,$(RTL_FOLDERS) sim/rtl $(BUILD)/gen) --timescale 1ps/1ps
# The data-flow optimiser turns common subexpressions into wires, which are then always evaluated.
VERILATOR_FLAGS := -O3 -fno-dfg --x-initial unique --x-assign 1 --output-split 0 \
    $(if $(WERROR),,-Wno-fatal)
VIDEO_FILES := $(filter rtl/video/%,$(RTL_FILES))
PROBED := sim/rtl/probed.vlt
SOC_INPUTS := $(RTL_FILES) $(BOOT_ROM) sim/rtl/sim_watched.vh $(PROBED)

tsoc_cpu_VERILATOR_FLAGS := -DTESSERA_RISING_EDGE_ONLY
sim_soc_VERILATOR_FLAGS := --trace-fst

# $(call verilate,TOP,MORE FOR VERILATOR)
define verilate
$(call announce,VERILATE)
$(Q)rm -rf $(@D)/$1
$(Q)$(VERILATOR) --cc $(VERILATOR_FLAGS) $($1_VERILATOR_FLAGS) $(VERILATOR_FIND) $2 \
    --Mdir $(@D)/$1 --top-module $1 \
    $(PROBED) $(wildcard $(addsuffix /$1.v,sim/rtl $(RTL_FOLDERS))) >/dev/null
$(Q)cd $(@D) && { printf '#include "%s"\n' $1/*.cpp; echo '#undef VL_PCH_INCLUDED'; } > $(@F)
endef

$(VERILATED)/Vsim_video_all.hpp: sim/rtl/sim_video.v $(VIDEO_FILES)
	$(call verilate,sim_video)
$(VERILATED)/Vsim_beam_all.hpp: sim/rtl/sim_beam.v $(VIDEO_FILES)
	$(call verilate,sim_beam)
$(VERILATED)/Vtvid_port_all.hpp: rtl/video/tvid_port.v
	$(call verilate,tvid_port)
$(VERILATED)/Vsim_io_all.hpp: sim/rtl/sim_io.v sim/rtl/sim_watched.vh $(RTL_FILES)
	$(call verilate,sim_io)
$(VERILATED)/Vsim_sound_all.hpp: sim/rtl/sim_sound.v $(RTL_FILES)
	$(call verilate,sim_sound)
$(VERILATED)/Vtsoc_cpu_all.hpp: $(SOC_INPUTS)
	$(call verilate,tsoc_cpu)
$(VERILATED)/Vsim_soc_all.hpp: sim/rtl/sim_soc.v $(SOC_INPUTS)
	$(call verilate,sim_soc)

# ---- The shims. Generated code comes in through -isystem, so only ours is held to -Wall.

SHIM_CPPFLAGS := -std=c++20 -I. -isystem $(VERILATED) -isystem $(VERILATOR_INCLUDE) \
    -isystem $(VERILATOR_INCLUDE)/vltstd $(CPPFLAGS)
SHIM_CXXFLAGS = $(SHIM_CPPFLAGS) -pthread $(SANITIZE_FLAGS) -O2
CHOSEN_CLOCK := $(VERILATED)/clock_chosen.hpp
SHIM_HEADERS := sim/rtl/shim.h $(wildcard sim/rtl/*.hpp) sim/machine.h sim/board/flash_chip.h \
    $(CHOSEN_CLOCK)

shim_video_MODELS := $(VERILATED)/Vsim_video_all.hpp
SPLIT_TOPS := sim_beam sim_io sim_sound tsoc_cpu tvid_port
shim_split_MODELS := $(SPLIT_TOPS:%=$(VERILATED)/V%_all.hpp)

$(VERILATED)/verilated%o: $(VERILATOR_INCLUDE)/verilated%cpp
	$(call announce,CXX)
	$(Q)$(CXX) $(SHIM_CXXFLAGS) -O1 -w -c $< -o $@

$(VERILATED)/shim_whole.o: sim/rtl/shim_whole.cpp $(VERILATED)/Vsim_soc_all.hpp $(SHIM_HEADERS)
	$(call announce,CXX)
	$(Q)$(CXX) $(SHIM_CXXFLAGS) $(WARNINGS) -c $< -o $@

VERILATOR_RUNTIME := $(patsubst %,$(VERILATED)/%.o,verilated verilated_threads verilated_fst_c)
# Newer Verilators leave the FST writer's compressor to the system.
LDLIBS += $(if $(wildcard $(VERILATOR_INCLUDE)/fstcpp),-llz4)
RTL_SOURCES := $(call sources,sim/rtl)
FAST_SHIMS := $(VERILATED)/shim_video.o $(VERILATED)/shim_split.o
RTL_SHIMS := $(FAST_SHIMS) $(VERILATED)/shim_whole.o $(VERILATOR_RUNTIME)

# What a test links to get sim/rtl/rtl.h.
RTL_OBJECTS := $(call objects,$(RTL_SOURCES)) $(RTL_SHIMS) $(call parts,board)

# ---- How the fast path clocks its models: sim/rtl/clock_quick.hpp if a trial of it compiles and
# passes, and otherwise clock_plain.hpp. `make CLOCKING=plain` chooses without a trial.

TRIAL := $(VERILATED)/clock_trial
try_quick_clock = { $(CXX) $(SHIM_CXXFLAGS) -O0 $< $(filter %.o,$^) $(HOST_LDFLAGS) $(ATOMIC) \
    -o $(TRIAL) && $(TRIAL); } > $(TRIAL).log 2>&1

$(CHOSEN_CLOCK): sim/rtl/clock_trial.cpp sim/rtl/clock_quick.hpp sim/rtl/shim_model.hpp \
    $(VERILATED)/Vtvid_port_all.hpp $(VERILATED)/verilated.o $(VERILATED)/verilated_threads.o
	$(call announce,TRY)
	$(Q)way=$(CLOCKING); [ -n "$$way" ] || { $(try_quick_clock) && way=quick; } || { way=plain; \
	    echo "note: the simulator will be slower with this Verilator; see $(TRIAL).log"; }; \
	    echo "#include \"sim/rtl/clock_$$way.hpp\"" > $@

# ---- Bare programs: see sim/training/bare.h.

BARE_OBJECTS := $(call objects,sim/training/bare.c)

$(BUILD)/riscv/sim/%.o $(BUILD)/riscv/tests/%.o: RISCV_CFLAGS += -I.

$(BUILD)/bare/%.bin: $(BUILD)/riscv/%.o \
    $(call riscv_objects,$(wildcard firmware/hal/console/*.[cS])) | $(LIBGCC)
	$(call announce,LINK)
	$(Q)$(RISCV)gcc $(RISCV_LINK_TARGET) $(RISCV_LDFLAGS) -T firmware/hal/console/console.ld \
	    $^ -L$(KIT)/console -lgcc -o $(@:.bin=.elf)
	$(Q)$(RISCV)objcopy -O binary $(@:.bin=.elf) $@

# ---- The two shims of the fast path. GCC compiles them twice: first to count what runs during
# sim/training/workout.c, and then for speed. `make PGO=` skips that. -O1 is faster than -O2 here,
# which keeps more of the model in registers than there are.

PGO ?= $(if $(SANITIZE),,$(findstring Free Software,$(shell $(CXX) --version 2>/dev/null)))
TRAINING := $(VERILATED)/training
WORKOUT := $(BUILD)/bare/sim/training/workout.bin
FAST_CXXFLAGS = $(SHIM_CXXFLAGS) $(WARNINGS) -O1 $(if $(PGO),-dumpbase $(TRAINING)/shim_$*)

.SECONDEXPANSION:
$(TRAINING)/shim_%.o: sim/rtl/shim_%.cpp $$(shim_%_MODELS) $(SHIM_HEADERS)
	$(call announce,CXX)
	$(Q)$(CXX) $(FAST_CXXFLAGS) -fprofile-generate -fprofile-update=single -c $< -o $@

$(TRAINING)/train: $(BARE_OBJECTS) $(call objects,sim/training/train.c) $(call parts,common format) \
    $(filter-out $(FAST_SHIMS),$(RTL_OBJECTS)) $(FAST_SHIMS:$(VERILATED)/%=$(TRAINING)/%)
	$(call link,-fprofile-generate)

$(TRAINING)/done: $(WORKOUT) $(FAST_SHIMS:$(VERILATED)/%=$(TRAINING)/%) | $(TRAINING)/train
	$(call announce,TRAIN)
	$(Q)rm -f $(@D)/*.gcda && $(TRAINING)/train $(WORKOUT) 16 && touch $@

$(FAST_SHIMS): $(VERILATED)/shim_%.o: sim/rtl/shim_%.cpp $$(shim_%_MODELS) $(SHIM_HEADERS) \
    $(if $(PGO),$(TRAINING)/done)
	$(call announce,CXX)
	$(Q)$(CXX) $(FAST_CXXFLAGS) $(if $(PGO),-fprofile-use -fprofile-partial-training) -c $< -o $@

.PHONY: lint-rtl
LINT += lint-rtl
lint-rtl: $(SOC_INPUTS)
	for top in sim/rtl/sim_*.v; do \
	    $(VERILATOR) --lint-only -Wall $(VERILATOR_FIND) $$top || exit; done
	for size in '-GLAYERS=1 -GRASTER=0 -GSPRITES=3' -GSPRITES=0 \
	    '-GTRANSLUCENCY=0 -GON_TOP=0 -GAFFINE=0' -DTESSERA_AS_BUILT; do \
	    $(VERILATOR) --lint-only -Wall -Wno-UNUSED -y rtl/video $$size rtl/video/tvid.v || exit; done
	iverilog -g2005 -t null $(addprefix -I,$(RTL_FOLDERS) $(BUILD)/gen) \
	    $(filter %.v,$(RTL_FILES))
