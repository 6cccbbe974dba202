# The launcher's tests run it beside two small games of their own.

LAUNCHER_PROBES := tests/launcher/carded tests/launcher/plain
LAUNCHER_TESTS := $(BUILD)/tests/launcher/test_launcher $(BUILD)/tests/launcher/test_launcher_rtl

.PHONY: $(LAUNCHER_PROBES)
$(LAUNCHER_PROBES): kit
	$(Q)$(TESSERA) build $@ --into $(BUILD)/$@ --native --quiet

$(LAUNCHER_TESTS): $(call objects,tests/launcher/rig.c sim/outputs/screenshot.c tools/golden.c \
    tools/text.c) | launcher $(LAUNCHER_PROBES)

.SECONDEXPANSION:
$(BUILD)/tests/launcher/test_launcher: $$(call objects,$$(NATIVE_MACHINE_SOURCES) $$(MODEL_SOURCES))
$(BUILD)/tests/launcher/test_launcher: private HOST_LDFLAGS += -rdynamic
$(BUILD)/tests/launcher/test_launcher_rtl: $$(RTL_OBJECTS) $$(call objects,$$(MODEL_SOURCES))
