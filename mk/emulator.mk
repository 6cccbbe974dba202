# The emulator. It holds the boot ROM, as the words of a C array.

MODEL_SOURCES := $(wildcard sim/model/*.c)
EMULATOR_SOURCES := $(wildcard sim/emulator/*.c) sim/board/meter.c $(MODEL_SOURCES)
BOOT_WORDS := $(BUILD)/generated/boot_rom.inc

$(BOOT_WORDS): $(BOOT_ROM)
	$(call announce,GEN)
	$(Q)od -An -v -tx4 $(BUILD)/gen/boot.bin | sed 's/[0-9a-f]\{8\}/0x&,/g' > $@

$(call objects,sim/emulator/emulator.c) $(BUILD)/tidy/sim/emulator/emulator.c: $(BOOT_WORDS)

# The model's loops are written for the vectorizer.
$(call objects,$(MODEL_SOURCES)): HOST_CFLAGS += -O3

$(BUILD)/tests/front/test_clip: $(call objects,sim/outputs/clip.c)
