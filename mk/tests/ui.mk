# Tests of text, panels, menus and pushed scenes. They share one game's assets.

UI_GAME := $(BUILD)/tests/ui/game
TEST_NEEDS += $(UI_GAME)/assets.h

$(UI_GAME)/assets.h: kit
	$(Q)$(TESSERA) build tests/ui/game --into $(UI_GAME) --native --quiet

$(eval $(call uses_game,$(call sources,tests/ui),$(UI_GAME)))
$(call tests_in,ui): $(NATIVE_ENGINE)
