# Tests of collision and worlds.

$(eval $(call generated_game,world,make_maps,crowd.c))
$(eval $(call uses_game,$(filter-out %/make_maps.c,$(wildcard tests/world/*.c)),$(call game_of,world)))
$(call tests_in,world): $(NATIVE_ENGINE)
BENCH += $(call game_of,world)/assets.h
