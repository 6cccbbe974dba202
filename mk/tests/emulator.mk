# Tests of the emulator.

EMULATOR_TESTS := $(BUILD)/tests/emulator
PLAYED_KIT ?= $(KIT)

$(BUILD)/host/tests/emulator/%.o $(BUILD)/host/tests/ports/%.o: \
    HOST_CFLAGS += -DKIT_FOLDER='"$(PLAYED_KIT)"'
TIDY_FLAGS += -DKIT_FOLDER=\"\"

$(call tests_in,emulator): $(call objects,ports/standalone.c) $(call parts,emulator model board)
$(addprefix $(EMULATOR_TESTS)/test_,against_rtl key_delay): $(RTL_OBJECTS)

.PHONY: soak-emulator soak-bad-roms
SOAK += soak-emulator soak-bad-roms

soak-emulator: $(EMULATOR_TESTS)/test_against_rtl $(GAMES)
	$< $(or $(OPTIONS),600) $(addprefix $(KIT)/,$(filter-out programs/%,$(GAMES)))

soak-bad-roms: $(GAMES)
	$(Q)$(MAKE) BUILD=$(SANITIZED) SANITIZE=$(SOAK_SANITIZERS) PLAYED_KIT=$(KIT) \
	    $(SANITIZED)/tests/emulator/test_bad_roms
	$(SANITIZED)/tests/emulator/test_bad_roms $(or $(OPTIONS),10000)
