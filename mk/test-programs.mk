# Rules that the tests share.
#
# tests/AREA/NAME.c becomes the program $(BUILD)/tests/AREA/NAME, and `make test` runs those whose
# names start with test_. A file with a header of the same name is a helper, which every program of
# its area can call. mk/tests/AREA.mk adds whatever else they link.

# $(call helpers,AREA) names the archive of an area's helpers.
helpers = $(BUILD)/parts/tests/$1.a
helper_sources = $(wildcard $(patsubst %.h,%.c,$(wildcard tests/$1/*.h)))

# $(call tests_in,AREA) and $(call fuzzers_in,AREA) name its test programs and its fuzz targets.
tests_in = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/$1/test_*.c))
fuzzers_in = $(patsubst tests/%.c,$(BUILD)/fuzz/%,$(wildcard tests/$1/fuzz_*.c))

$(foreach area,$(notdir $(wildcard tests/*)),$(if $(call helper_sources,$(area)), \
    $(eval $(call helpers,$(area)): $(call archive_inputs,$(call helper_sources,$(area)))) \
    $(eval $(call tests_in,$(area)) $(call fuzzers_in,$(area)): $(call helpers,$(area)))))

# The long checks have a second build here, with the sanitizers.
SANITIZED := $(BUILD)/soak
SOAK_SANITIZERS := address,undefined

CMOCKA = $(shell pkg-config --libs cmocka)

$(BUILD)/tests/%: $(BUILD)/host/tests/%.o $(call parts,common format)
	$(call link,$(CMOCKA))

# What a test links to compile assets, which tries scores out on the model of the mixer.
ASSET_COMPILER := $(call helpers,assets) $(call parts,assets model)

# What a test links to run the engine on the native machine.
NATIVE_ENGINE := $(call objects,$(ENGINE_SOURCES) $(OPTIONAL_SOURCES)) $(NATIVE_MACHINE) \
    $(call helpers,engine) $(call parts,$(NATIVE_PARTS))

# $(call uses_game,SOURCES,FOLDER): the sources include the assets.h of the game that is built in
# the folder, and know the folder as TEST_GAME.
define uses_game
$(call objects,$1) $(1:%=$(BUILD)/tidy/%): | $2/assets.h
$(call objects,$1): private HOST_CFLAGS += -I$2 -DTEST_GAME='"$2"'
$(1:%=$(BUILD)/tidy/%): private TIDY_FLAGS += -I$2 -DTEST_GAME='"$2"'
endef

# $(call generated_game,AREA,PROGRAM,THE GAME'S C): the area's tests share a game, whose manifest is
# manifest.txt and whose assets the program makes. It is built in $(call game_of,AREA).
game_of = $(BUILD)/tests/$1/game/build
define generated_game
$(BUILD)/tests/$1/game/game.txt: tests/$1/manifest.txt tests/$1/$3 $(BUILD)/tests/$1/$2
	$$(call announce,GEN)
	$(Q)cd $$(@D) && ../$2
	$(Q)cp tests/$1/$3 $$(@D) && cp $$< $$@

$(call game_of,$1)/assets.h: $(BUILD)/tests/$1/game/game.txt kit
	$(Q)$(TESSERA) build $$(<D) --native --quiet

TEST_NEEDS += $(call game_of,$1)/assets.h
endef
