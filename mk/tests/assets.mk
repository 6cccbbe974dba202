# Tests of the asset compiler.

$(call tests_in,assets) $(call fuzzers_in,assets) $(BUILD)/tests/assets/make_aseprite: \
    $(ASSET_COMPILER)

$(BUILD)/tests/assets/%-bits.aseprite: $(BUILD)/tests/assets/make_aseprite
	$(Q)$< $* $@

FUZZ_SEEDS_manifest := tests/assets/samples/manifest.txt
FUZZ_SEEDS_map := $(wildcard $(addprefix tests/assets/samples/*.,json tmj tmx))
FUZZ_SEEDS_aseprite := $(patsubst %,$(BUILD)/tests/assets/%-bits.aseprite,8 16 32)
FUZZ_SEEDS_image := $(wildcard tests/assets/samples/dots.*)
FUZZ_SEEDS_ldtk := tests/assets/samples/world.ldtk
FUZZ_SEEDS_text := $(addprefix tests/assets/samples/,items.csv story.txt)

.PHONY: soak-tiled
SOAK += soak-tiled
soak-tiled: programs/view
	tests/assets/against_tiled.py $(TESSERA) 400
