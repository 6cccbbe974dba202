# The targets that people type, made from the lists that the other fragments have filled.

.PHONY: all test soak lint clean


# Lets the command link, for native runs, while the tree has no Verilator machine.
PARTS_TO_COME := $(if $(wildcard mk/rtl.mk),,-no-pie -Wl,--unresolved-symbols=ignore-all)
BUILDABLE := $(and $(wildcard tools/assets/*.c),$(wildcard firmware/engine/*.c))

$(TESSERA): $(call objects,$(sort $(TOOL_SOURCES))) $(TOOL_OBJECTS)
	$(call announce,LINK)
	$(Q)$(CXX) $(HOST_LDFLAGS) $^ $(HOST_LIBS) $(PARTS_TO_COME) -o $@

$(call objects,$(NATIVE_SOURCES) $(ENGINE_SOURCES)): HOST_CFLAGS += -fPIC -fno-semantic-interposition

$(NATIVE_LIBRARY): $(call objects,$(sort $(NATIVE_SOURCES)))
	$(call announce,LINK)
	$(Q)$(CC) $(HOST_LDFLAGS) $(MODULE_FLAGS) $(LIBRARY_NAME)$(@F) $^ $(HOST_LIBS) -o $@

all: $(ALL) kit $(if $(BUILDABLE),$(GAMES))

TESTS += $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c)) $(wildcard tests/*/test_*.sh)

soak: $(SOAK)

lint: $(LINT)

clean:
	rm -rf $(BUILD)
