# Tests of the engine.

$(BUILD)/tests/engine/make_art: $(call helpers,sound)
$(eval $(call generated_game,engine,make_art,loads.c))
$(eval $(call uses_game,$(filter-out %/make_art.c,$(wildcard tests/engine/*.c)),$(call game_of,engine)))
$(call tests_in,engine): $(NATIVE_ENGINE)
BENCH += $(call game_of,engine)/assets.h

.PHONY: soak-streaming per-frame
SOAK += soak-streaming
soak-streaming: $(BUILD)/tests/engine/test_streaming
	$< soak

# Writes the list of the engine's functions that get RAM first.
per-frame: launcher $(filter games/%,$(GAMES)) $(call game_of,engine)/assets.h \
    $(call game_of,world)/assets.h
	scripts/per_frame.py $(TESSERA) $(KIT) $(BUILD)/tests > $(BUILD)/per-frame.txt
	cp $(BUILD)/per-frame.txt firmware/hal/console
