# The RTL against the reference model, and the fast path against --lockstep.

RTL_TESTS := $(BUILD)/tests/rtl
RTL_TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/bare/%.bin,$(wildcard tests/rtl/programs/*.c))
TEST_NEEDS += $(RTL_TEST_PROGRAMS) $(WORKOUT) $(call pypi,registers)

$(BUILD)/host/tests/rtl/%.o: HOST_CFLAGS += -DBARE='"$(BUILD)/bare/"'
$(BUILD)/tidy/tests/rtl/%: TIDY_FLAGS += -DBARE='""'

# Each of these tests has a video core of its own, which gives rubbish wherever a real RAM may.
CORE_TESTS := test_video test_smallest test_spriteless test_as_built
test_smallest_SIZE := LAYERS=1 RASTER=0 SPRITES=3 TRANSLUCENCY=0 ON_TOP=0 AFFINE=0
test_spriteless_SIZE := SPRITES=0 TRANSLUCENCY=0
test_as_built_DEFINES := -DTESSERA_AS_BUILT
set_parameter = -e 's/\(parameter $(word 1,$1) *= \)[0-9]*/\1$(word 2,$1)/'

$(BUILD)/%.core/Vsim_video_all.hpp: sim/rtl/sim_video.v $(VIDEO_FILES)
	@mkdir -p $(@D)
	$(Q)sed -e '' $(foreach size,$($(*F)_SIZE),$(call set_parameter,$(subst =, ,$(size)))) \
	    $(wildcard $(RTL_FOLDERS:=/tvid.v)) > $(@D)/tvid.v
	$(call verilate,sim_video,-DTESSERA_POISON $($(*F)_DEFINES) $(@D)/tvid.v)

$(RTL_TESTS)/%/shim.o: sim/rtl/shim_video.cpp $(RTL_TESTS)/%/Vsim_video_all.hpp $(SHIM_HEADERS)
	$(call announce,CXX)
	$(Q)$(CXX) -isystem $(@D) $(SHIM_CXXFLAGS) -O1 -c $< -o $@

CORE_TEST_OBJECTS := $(VERILATOR_RUNTIME) $(call helpers,rtl) $(call parts,model) \
    $(call objects,$(addprefix sim/rtl/,frame.c monitor.c painter.c))
$(addprefix $(RTL_TESTS)/,$(CORE_TESTS)): %: %.core/shim.o $(CORE_TEST_OBJECTS)

# The tessera command again, with a fault in the Verilog of its fast path.
INVERTED := $(RTL_TESTS)/inverted
TEST_NEEDS += $(INVERTED)/bin/tessera

$(INVERTED)/Vsim_video_all.hpp: sim/rtl/sim_video.v $(VIDEO_FILES)
	@mkdir -p $(@D)
	$(Q)sed "s/BLEND\], color}/BLEND], color ^ 12'h100}/" rtl/video/tvid_palette.v \
	    > $(@D)/tvid_palette.v
	$(call verilate,sim_video,$(@D)/tvid_palette.v)

$(INVERTED)/bin/tessera: $(INVERTED)/shim.o $(filter-out %/shim_video.o,$(TESSERA_INPUTS))
	$(call link)
	$(Q)ln -sfn $(abspath $(BUILD)/lib) $(INVERTED)/lib

$(RTL_TESTS)/test_monitor: $(call objects,sim/rtl/monitor.c)
$(RTL_TESTS)/test_meter: $(call parts,board)

SOC_TEST_OBJECTS := $(RTL_OBJECTS) $(BARE_OBJECTS) $(call helpers,rtl) $(call parts,model)
$(addprefix $(RTL_TESTS)/test_,audio pipeline system): $(SOC_TEST_OBJECTS) \
    | $(RTL_TEST_PROGRAMS) $(WORKOUT)

.PHONY: soak-video soak-audio soak-pipeline soak-threads soak-plain-clock
SOAK += soak-video soak-audio soak-pipeline soak-threads soak-plain-clock

soak-video: $(RTL_TESTS)/test_video $(RTL_TESTS)/test_as_built
	$< 10000 2
	$(RTL_TESTS)/test_as_built 10000 3

soak-audio: $(RTL_TESTS)/test_audio
	$< 12

DEMOS := $(filter games/% examples/sprite-storm,$(GAMES))
soak-pipeline: $(RTL_TESTS)/test_pipeline $(DEMOS)
	$< 600
	$< 300 $(DEMOS:%=$(KIT)/%/game.rom)

soak-plain-clock:
	$(MAKE) BUILD=$(BUILD)/plain CLOCKING=plain PGO= $(BUILD)/plain/tests/rtl/test_pipeline
	$(BUILD)/plain/tests/rtl/test_pipeline

soak-threads:
	$(MAKE) BUILD=$(BUILD)/tsan SANITIZE=thread $(BUILD)/tsan/tests/rtl/test_pipeline
	$(BUILD)/tsan/tests/rtl/test_pipeline 6
