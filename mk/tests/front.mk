# Tests of the front end, which all machines share.

FRONT_TESTS := $(BUILD)/tests/front
FRONT_PARTS := $(call parts,front emulator model board)

$(call tests_in,front) $(call fuzzers_in,front): $(FRONT_PARTS)
FUZZ_SEEDS_recording := tests/front/sample.input

# The testcard is a native program with no engine, for the command-level tests.
TEST_NEEDS += $(FRONT_TESTS)/testcard $(FRONT_TESTS)/testcard.so
$(FRONT_TESTS)/testcard: private HOST_LDFLAGS += -rdynamic
$(FRONT_TESTS)/testcard: $(call objects,tests/front/testcard_main.c) $(NATIVE_MACHINE) \
    $(FRONT_PARTS) $(call parts,tools)

$(FRONT_TESTS)/testcard.so: tests/front/testcard.c tests/front/testcard.h
	$(call announce,LINK)
	$(Q)$(CC) $(HOST_CFLAGS) -fPIC -shared -Wl,-Bsymbolic $< -o $@
