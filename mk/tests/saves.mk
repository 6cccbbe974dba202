# Tests of the saves. `make soak-saves` cuts the power far more often than `make test` does.

SAVE_TESTS := $(BUILD)/tests/saves

$(SAVE_TESTS)/test_file: $(call parts,front)
FUZZ_SEEDS_save := mk/tests/saves.mk

.PHONY: soak-saves
SOAK += soak-saves
soak-saves: $(SAVE_TESTS)/test_log $(SAVE_TESTS)/test_slots
	$(SAVE_TESTS)/test_log soak
	$(SAVE_TESTS)/test_slots soak
