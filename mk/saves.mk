# Tests of the saves. `make soak-saves` cuts the power far more often than `make test` does.

SAVE_OBJECTS := $(call objects,$(wildcard firmware/format/save*.c))
SAVE_TESTS := $(BUILD)/tests/saves

$(addprefix $(SAVE_TESTS)/test_,log slots file) $(BUILD)/fuzz/saves/fuzz_save: $(SAVE_OBJECTS)
$(SAVE_TESTS)/test_slots: $(call objects,tests/saves/crowd.c)
$(SAVE_TESTS)/test_file: $(call objects,$(wildcard sim/saves/*.c))
FUZZ_SEEDS_save := mk/saves.mk

.PHONY: soak-saves
SOAK += soak-saves
soak-saves: $(SAVE_TESTS)/test_log $(SAVE_TESTS)/test_slots
	$(SAVE_TESTS)/test_log soak
	$(SAVE_TESTS)/test_slots soak
