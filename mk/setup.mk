# System packages. The marker for these groups is an included makefile, so make sees to it first,
# and then starts again with the new libraries in view.

GOALS := $(or $(MAKECMDGOALS),all)
setup_for = $(if $(filter $2,$(GOALS)),$1)
SETUP_GROUPS := $(if $(filter-out clean help uninstall,$(GOALS)),build) \
    $(call setup_for,test,setup test soak% mutate coverage% lint% fuzz bench $(BUILD)/tests/%) \
    $(call setup_for,web,setup all web install deb test soak% coverage% bench goldens) \
    $(call setup_for,core,setup %libretro install deb test soak% coverage% lint% bench) \
    $(call setup_for,players,soak soak-browsers soak-retroarch) \
    $(call setup_for,lint,lint% format) \
    $(call setup_for,soak,soak soak-tiled) \
    $(call setup_for,fuzz,fuzz) $(call setup_for,bench,bench) $(call setup_for,deb,deb) \
    $(if $(filter command% environment%,$(origin NEXTPNR)),, \
        $(call setup_for,boards,bitstream bitstreams seeds cells deb))

$(BUILD)/setup/%.mk: scripts/setup.sh
	@RISCV=$(RISCV) VERILATOR=$(VERILATOR) scripts/setup.sh $(subst -, ,$*)
	@mkdir -p $(@D) && touch $@

include $(patsubst %,$(BUILD)/setup/%.mk,$(subst $() ,-,$(strip $(SETUP_GROUPS))))
