# Checks of the bundled games. A game takes part by being a folder in firmware/games and by calling
# ts_score_submit() whenever a score changes.

PLAYED := $(patsubst firmware/games/%/game.txt,%,$(wildcard firmware/games/*/game.txt))
SOAK_RTL := $(addprefix soak-rtl-,$(PLAYED))
SOAK_NATIVE := $(addprefix soak-native-,$(PLAYED))
SOAK += $(SOAK_RTL) $(SOAK_NATIVE)
.PHONY: $(SOAK_RTL) $(SOAK_NATIVE) sanitized-kit

$(SOAK_RTL): soak-rtl-%: games/%
	$(Q)BUILD=$(BUILD) tests/games/soak.sh rtl $*

SOAK_KIT := $(SANITIZED)/lib/tessera

# A second kit with the sanitizers. The plain command serves it, which spares a second Verilator
# build: it takes whichever kit lies beside it.
sanitized-kit: $(TESSERA)
	$(Q)$(MAKE) --no-print-directory BUILD=$(SANITIZED) SANITIZE=$(SOAK_SANITIZERS) \
	    $(patsubst $(BUILD)/%,$(SANITIZED)/%,$(NATIVE_LIBRARY) $(KIT_FILES))
	$(Q)mkdir -p $(SANITIZED)/bin && cp -f $(TESSERA) $(SANITIZED)/bin

# The game's own objects are linked once more, with a referee between them and the engine.
REFEREED := hal_pads_read ts_score_submit ts_game_over
$(SOAK_NATIVE): soak-native-%: sanitized-kit
	$(Q)$(SANITIZED)/bin/tessera build firmware/games/$* --native --quiet \
	    --into $(SOAK_KIT)/games/$*
	$(Q)$(CC) $(HOST_CFLAGS) -fsanitize=$(SOAK_SANITIZERS) $(REFEREED:%=-Wl,--wrap=%) \
	    tests/games/referee.c $(SOAK_KIT)/games/$*/native/*.o $(SOAK_KIT)/native/engine.o \
	    firmware/shell/optional/ranked.c $(HOST_CPPFLAGS) \
	    -L$(SOAK_KIT)/native -ltessera-native -Wl,-rpath,$(abspath $(SOAK_KIT)/native) \
	    -o $(SOAK_KIT)/games/$*/refereed
	$(Q)BUILD=$(SANITIZED) tests/games/soak.sh native $*

# These games keep their rules apart from their looks, so the rules need only the engine's maths.
rules = $(call objects,firmware/engine/core/maths.c firmware/engine/core/random.c tests/games/stop.c \
    $(addprefix firmware/games/,$1))
$(BUILD)/tests/games/test_pong: $(call rules,pong/court.c pong/bot.c)
$(BUILD)/tests/games/test_snake: $(call rules,snake/garden.c snake/bot.c snake/skin.c)
$(BUILD)/tests/games/test_lightbike: $(call rules,lightbike/duel.c lightbike/bot.c)

# The larger games are tested whole: tests/games/test_NAME.c is linked with the game
# and the engine, and plays it.

define played_test
$1_objects := $(call objects,tests/games/test_$1.c $(wildcard firmware/games/$1/*.c))
$1_flags := -Wno-unused-parameter -iquote $(KIT)/games/$1 -DGAME_FOLDER='"$(KIT)/games/$1"'

$(KIT)/games/$1/assets.h: games/$1 ;
$$($1_objects) $(BUILD)/tidy/tests/games/test_$1.c: $(KIT)/games/$1/assets.h
$$($1_objects): private HOST_CFLAGS += $$($1_flags)
$(BUILD)/tidy/tests/games/test_$1.c: private TIDY_FLAGS += $$($1_flags)
$(BUILD)/tests/games/test_$1: $$($1_objects) $(NATIVE_ENGINE)
endef

$(foreach game,scroller shooter bouncer racer adventure,$(eval $(call played_test,$(game))))

# The adventure's dialogue and tables are C that its build writes.
ADVENTURE_DATA := $(KIT)/games/adventure/assets/data.c
$(ADVENTURE_DATA): games/adventure ;
$(call objects,$(ADVENTURE_DATA)): private HOST_CFLAGS += $(adventure_flags)
$(BUILD)/tests/games/test_adventure: $(call objects,$(ADVENTURE_DATA))
