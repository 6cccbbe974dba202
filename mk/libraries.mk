# The host's C, in one archive for each part. A program names the parts that it may use, and the
# linker takes from them only the files that it calls.

PARTS := common format tools assets board model emulator front

common_SOURCES := $(call sources,common)
format_SOURCES := $(call sources,firmware/format)
assets_SOURCES := $(call sources,tools/assets)
tools_SOURCES := $(filter-out %main.c tools/assets/% tools/templates/%,$(call sources,tools))
board_SOURCES := $(call sources,sim/board)
model_SOURCES := $(call sources,sim/model)
emulator_SOURCES := $(call sources,sim/emulator)
front_SOURCES := $(call sources,sim/front sim/window sim/outputs sim/saves)

# $(call parts,NAMES) names their archives.
parts = $(patsubst %,$(BUILD)/parts/%.a,$1)

# An archive also depends on its sources' folders, which change when a file comes or goes.
archive_inputs = $(call objects,$1) $(sort $(dir $1))
$(foreach part,$(PARTS),$(eval $(call parts,$(part)): $(call archive_inputs,$($(part)_SOURCES))))

$(BUILD)/parts/%.a:
	$(call announce,AR)
	$(Q)rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

# What a recipe hands the linker. GNU's reads an archive only once, unless it is in a group.
GROUP_START := $(if $(MACOS),,-Xlinker --start-group)
GROUP_END := $(if $(MACOS),,-Xlinker --end-group)
LINK_INPUTS = $(filter %.o,$^) $(GROUP_START) $(filter %.a,$^) $(GROUP_END) $(HOST_LIBS)

# $(call link,MORE FOR THE LINKER) is the recipe for a program.
define link
$(call announce,LINK)
$(Q)$(CXX) $(HOST_LDFLAGS) $(LINK_INPUTS) $1 -o $@
endef

# The model's loops are written for the vectorizer.
$(call objects,$(model_SOURCES)): HOST_CFLAGS += -O3

$(call objects,$(emulator_SOURCES)) $(emulator_SOURCES:%=$(BUILD)/tidy/%): | $(BOOT_WORDS)
