# Tests of sound, in the asset compiler and in the engine.

SOUND_ENGINE_TEST := $(BUILD)/tests/sound/test_engine

$(filter-out $(SOUND_ENGINE_TEST),$(call tests_in,sound)) $(call fuzzers_in,sound): $(ASSET_COMPILER)
$(SOUND_ENGINE_TEST): $(NATIVE_ENGINE)

$(BUILD)/tests/sound/make_sounds: $(call helpers,sound)
$(eval $(call generated_game,sound,make_sounds,main.c))
$(eval $(call uses_game,tests/sound/test_engine.c tests/sound/main.c,$(call game_of,sound)))

FUZZ_SEEDS_module := $(addprefix $(BUILD)/tests/sound/game/seed.,mod s3m it)
$(FUZZ_SEEDS_module): $(BUILD)/tests/sound/game/game.txt ;
