# The launcher's tests run it beside two small games of their own.

LAUNCHER_PROBES := tests/launcher/carded tests/launcher/plain

.PHONY: $(LAUNCHER_PROBES)
$(LAUNCHER_PROBES): kit
	$(Q)$(TESSERA) build $@ --into $(BUILD)/$@ --native --quiet

$(call tests_in,launcher): $(call parts,$(NATIVE_PARTS)) | launcher $(LAUNCHER_PROBES)
$(BUILD)/tests/launcher/test_launcher: $(NATIVE_MACHINE)
$(BUILD)/tests/launcher/test_launcher: private HOST_LDFLAGS += -rdynamic
$(BUILD)/tests/launcher/test_launcher_rtl: $(RTL_OBJECTS)
$(BUILD)/tests/launcher/test_shared_assets: $(call parts,tools model) | games/pong games/racer
