# The native machine, and the front end that all machines share.

FRONT_SOURCES := $(wildcard $(patsubst %,sim/%/*.c,front window outputs saves) \
    firmware/format/save*.c) $(EMULATOR_SOURCES)
NATIVE_MACHINE_SOURCES := $(wildcard sim/native/*.c firmware/hal/native/*.c)

TOOL_SOURCES += $(FRONT_SOURCES)
NATIVE_SOURCES += $(FRONT_SOURCES) $(NATIVE_MACHINE_SOURCES)

FRONT_TESTS := $(BUILD)/tests/front
$(FRONT_TESTS)/test_model_video $(FRONT_TESTS)/test_model_audio: $(call objects,$(MODEL_SOURCES))
$(FRONT_TESTS)/test_viewers: $(call objects,$(MODEL_SOURCES) \
    $(addprefix sim/window/,viewers.c inspector.c canvas.c vram_use.c))
$(FRONT_TESTS)/test_stretch: $(call objects,sim/window/stretch.c)
$(FRONT_TESTS)/test_recording $(BUILD)/fuzz/front/fuzz_recording: \
    $(call objects,sim/front/recording.c)
FUZZ_SEEDS_recording := tests/front/sample.input

# The probe is a native program with no engine, for the command-level tests.
TEST_NEEDS += $(FRONT_TESTS)/probe $(FRONT_TESTS)/probe.so
$(FRONT_TESTS)/probe: HOST_LDFLAGS += -rdynamic
$(FRONT_TESTS)/probe: \
    $(call objects,tests/front/probe_main.c $(FRONT_SOURCES) $(NATIVE_MACHINE_SOURCES))

$(FRONT_TESTS)/probe.so: tests/front/probe.c tests/front/probe.h
	$(call announce,LINK)
	$(Q)$(CC) $(HOST_CFLAGS) -fPIC -shared -Wl,-Bsymbolic $< -o $@
