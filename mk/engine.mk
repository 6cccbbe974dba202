# The engine is compiled to be small, so that more of it fits in RAM beside a game.

ENGINE_FILES := $(wildcard $(addprefix firmware/,engine/*.c engine/*/*.c shell/*.c shell/*/*.c \
    format/save*.c))
ENGINE_SMALL := -malign-data=natural -msmall-data-limit=256
$(call riscv_objects,$(ENGINE_FILES)): RISCV_CFLAGS += $(ENGINE_SMALL)

# These run for every sprite, so they are compiled for speed.
$(call riscv_objects,$(patsubst %,firmware/engine/video/%.c,sprites playback)): ENGINE_LEVEL := -O2

# ---- Tests. They share one game, whose art a program draws.

ENGINE_TESTS := $(BUILD)/tests/engine
ENGINE_GAME := $(ENGINE_TESTS)/game
ENGINE_RIGGED := $(addprefix tests/engine/test_,maps objects drawing menus arguments \
    affine translucency streaming)
ENGINE_HELPERS := tests/engine/puppet.c tests/engine/scene.c

$(ENGINE_GAME)/game.txt: tests/engine/manifest.txt tests/engine/loads.c $(ENGINE_TESTS)/make_art
	$(call announce,GEN)
	$(Q)cd $(@D) && ../make_art
	$(Q)cp tests/engine/loads.c $(@D) && cp $< $@

$(ENGINE_GAME)/build/assets.h: $(ENGINE_GAME)/game.txt kit
	$(Q)$(TESSERA) build $(ENGINE_GAME) --native --quiet

ENGINE_RIG_FLAGS := -I$(ENGINE_GAME)/build -DTEST_GAME='"$(ENGINE_GAME)/build"'
ENGINE_TIDIED := $(patsubst %,$(BUILD)/tidy/%.c, \
    $(ENGINE_RIGGED) $(basename $(ENGINE_HELPERS)) tests/engine/loads)
$(ENGINE_TIDIED): private TIDY_FLAGS += $(ENGINE_RIG_FLAGS)
$(ENGINE_TIDIED): | $(ENGINE_GAME)/build/assets.h
$(call objects,$(ENGINE_RIGGED) $(ENGINE_HELPERS)): private HOST_CFLAGS += $(ENGINE_RIG_FLAGS)
$(call objects,$(ENGINE_RIGGED) $(ENGINE_HELPERS)): $(ENGINE_GAME)/build/assets.h

# What a test links to get tests/engine/rig.h.
ENGINE_RIG := $(call objects,tests/engine/rig.c $(ENGINE_FILES) \
    $(wildcard firmware/hal/native/*.c sim/native/*.c sim/model/*.c) \
    $(addprefix tools/,image.c kit.c rom_file.c text.c))

$(addprefix $(BUILD)/,$(ENGINE_RIGGED)): $(ENGINE_RIG) $(call objects,tests/engine/puppet.c)

$(ENGINE_TESTS)/test_streaming: $(call objects,tests/engine/scene.c sim/window/vram_use.c)

.PHONY: soak-streaming
SOAK += soak-streaming
soak-streaming: $(ENGINE_TESTS)/test_streaming
	$< soak

TEST_NEEDS += $(ENGINE_GAME)/build/assets.h
BENCH += $(ENGINE_GAME)/build/assets.h
