# The targets that people type, made from the lists that the other fragments have filled.

.PHONY: all test soak lint clean

all: $(ALL) $(call objects,$(COMMON_SOURCES) $(TOOL_SOURCES) $(NATIVE_SOURCES))

TESTS += $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c)) $(wildcard tests/*/test_*.sh)

soak: $(SOAK)

lint: $(LINT)

clean:
	rm -rf $(BUILD)
