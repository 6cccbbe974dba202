# The asset compiler.

ASSETS_SOURCES := $(wildcard tools/assets/*.c)
TOOL_SOURCES += $(ASSETS_SOURCES)

$(patsubst %.c,$(BUILD)/%,$(wildcard tests/assets/test_*.c)): \
    $(call objects,$(ASSETS_SOURCES) tests/assets/decode.c tests/assets/rig.c)
