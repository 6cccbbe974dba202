# Tests of the front end, which all machines share.

FRONT_TESTS := $(BUILD)/tests/front
FRONT_PARTS := $(call parts,front emulator model board)

$(call tests_in,front) $(call fuzzers_in,front): $(FRONT_PARTS)
FUZZ_SEEDS_recording := tests/front/sample.input

# The probe is a native program with no engine, for the command-level tests.
TEST_NEEDS += $(FRONT_TESTS)/probe $(FRONT_TESTS)/probe.so
$(FRONT_TESTS)/probe: private HOST_LDFLAGS += -rdynamic
$(FRONT_TESTS)/probe: $(call objects,tests/front/probe_main.c) $(NATIVE_MACHINE) $(FRONT_PARTS)

$(FRONT_TESTS)/probe.so: tests/front/probe.c tests/front/probe.h
	$(call announce,LINK)
	$(Q)$(CC) $(HOST_CFLAGS) -fPIC -shared -Wl,-Bsymbolic $< -o $@
