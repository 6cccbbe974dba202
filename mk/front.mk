# The reference model, the native machine and the front end that both machines share.

MODEL_SOURCES := $(wildcard sim/model/*.c)
FRONT_SOURCES := $(wildcard sim/front/*.c) $(MODEL_SOURCES)
NATIVE_MACHINE_SOURCES := $(wildcard sim/native/*.c firmware/hal/native/*.c)

TOOL_SOURCES += $(FRONT_SOURCES)
NATIVE_SOURCES += $(FRONT_SOURCES) $(NATIVE_MACHINE_SOURCES)

# The model's loops are written for the vectorizer.
$(call objects,$(MODEL_SOURCES)): HOST_CFLAGS += -O3
