# Tests of the front end, which all machines share.

FRONT_TESTS := $(BUILD)/tests/front
FRONT_PARTS := $(call parts,front emulator model board)

$(call tests_in,front) $(call fuzzers_in,front): $(FRONT_PARTS)
FUZZ_SEEDS_recording := tests/front/sample.input

# The puppet is a native program with no engine, for the command-level tests.
TEST_NEEDS += $(FRONT_TESTS)/puppet $(FRONT_TESTS)/puppet.so
$(FRONT_TESTS)/puppet: private HOST_LDFLAGS += -rdynamic
$(FRONT_TESTS)/puppet: $(call objects,tests/front/puppet_main.c) $(NATIVE_MACHINE) $(FRONT_PARTS) \
    $(call parts,tools)

$(FRONT_TESTS)/puppet.so: tests/front/puppet.c tests/front/puppet.h
	$(call announce,LINK)
	$(Q)$(CC) $(HOST_CFLAGS) -fPIC -shared -Wl,-Bsymbolic $< -o $@
