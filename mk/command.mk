# The `tessera` command, and the shared library that a game links to run natively.

TESSERA_INPUTS := $(call objects,tools/main.c) $(RTL_OBJECTS) $(call parts,$(PARTS))

$(TESSERA): $(TESSERA_INPUTS)
	$(call link)

$(call objects,tools/main.c): HOST_CFLAGS += -DTESSERA_VERSION='"$(VERSION)"'
$(call objects,tools/main.c): Makefile
$(call objects,tools/native_main.c): HOST_CFLAGS += -D_GNU_SOURCE
TIDY_FLAGS := -D_GNU_SOURCE -DTESSERA_VERSION=\"$(VERSION)\"

# ---- The native library

ifneq ($(MACOS),)
NATIVE_LIBRARY := $(KIT)/native/libtessera-native.dylib
MODULE_FLAGS := -shared -undefined dynamic_lookup
LIBRARY_NAME := -install_name @rpath/
else
NATIVE_LIBRARY := $(KIT)/native/libtessera-native.so
MODULE_FLAGS := -shared -Wl,-Bsymbolic
LIBRARY_NAME := -Wl,-soname,
endif

# Only games call most of the native machine, so it is linked whole, never from an archive.
NATIVE_MACHINE := $(call objects,$(call sources,sim/native firmware/hal/native))
NATIVE_OBJECTS := $(call objects,tools/native_main.c) $(NATIVE_MACHINE)
NATIVE_PARTS := $(filter-out assets,$(PARTS))
SHAREABLE := -fPIC -fno-semantic-interposition

$(NATIVE_OBJECTS) $(call objects,$(foreach part,$(NATIVE_PARTS),$($(part)_SOURCES))): \
    HOST_CFLAGS += $(SHAREABLE)

$(NATIVE_LIBRARY): $(NATIVE_OBJECTS) $(call parts,$(NATIVE_PARTS))
	$(call announce,LINK)
	$(Q)$(CC) $(HOST_LDFLAGS) $(MODULE_FLAGS) $(LIBRARY_NAME)$(@F) $(LINK_INPUTS) -o $@
