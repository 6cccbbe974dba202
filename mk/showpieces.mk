# Scroller, Shooter and Bouncer are tested whole: tests/games/test_NAME.c is linked with the game
# and the engine, and plays it.

define played_test
$1_objects := $(call objects,tests/games/test_$1.c $(wildcard firmware/games/$1/*.c))
$1_flags := -Wno-unused-parameter -iquote $(KIT)/games/$1 -DGAME_FOLDER='"$(KIT)/games/$1"'

$(KIT)/games/$1/assets.h: games/$1 ;
$$($1_objects) $(BUILD)/tidy/tests/games/test_$1.c: $(KIT)/games/$1/assets.h
$$($1_objects): private HOST_CFLAGS += $$($1_flags)
$(BUILD)/tidy/tests/games/test_$1.c: private TIDY_FLAGS += $$($1_flags)
$(BUILD)/tests/games/test_$1: $$($1_objects) $(ENGINE_RIG)
endef

$(foreach game,scroller shooter bouncer,$(eval $(call played_test,$(game))))
