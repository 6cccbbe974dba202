# The C library that games link: parts of picolibc, compiled from its source, and firmware/libc.
# A native game takes the rest from the host's library; docs/c-library.md says how they differ.

PICOLIBC := $(BUILD)/picolibc

LIBC_SOURCES_console := $(wildcard firmware/libc/*.c firmware/libc/console/*.c) $(OPTIONAL_SOURCES)
LIBC_SOURCES_native := $(patsubst %,firmware/libc/%.c,atomic divide stops) $(OPTIONAL_SOURCES) \
    $(wildcard firmware/libc/native/*.c)

$(PICOLIBC)/source.linked: $(call pypi,libc)
	$(Q)mkdir -p $(@D) && ln -sfn "$$($(PYTHON) -c \
	    'import pythondata_software_picolibc as p; print(p.data_location)')" $(@D)/source
	@touch $@

# The folder appears whole, as the boot ROM may be compiled meanwhile.
$(LIBC_HEADERS): firmware/libc/picolibc.h $(PICOLIBC)/source.linked
	@printf '  %-8s %s\n' COPY $(@D) && rm -rf $(@D) $(PICOLIBC)/include && mkdir -p $(dir $(@D))
	$(Q)cd $(PICOLIBC) && cp -R source/newlib/libc/include include && \
	    cp source/newlib/libc/tinystdio/stdio.h source/COPYING.picolibc include && \
	    find include \( -name CMakeLists.txt -o -name meson.build \) -delete
	$(Q)cp $< $(PICOLIBC)/include && mv $(PICOLIBC)/include $(@D)

PICOLIBC_COMPILE_console = $(RISCV)gcc $(RISCV_TARGET)
PICOLIBC_COMPILE_native = $(CC) -fPIC -fvisibility=hidden -fno-stack-protector -U_FORTIFY_SOURCE

$(PICOLIBC)/%.compiled: firmware/libc/picolibc.mk $(LIBC_HEADERS) mk/c-library.mk
	$(call announce,LIBC)
	$(Q)rm -rf $(PICOLIBC)/$*
	$(Q)$(MAKE) -r -f $< MACHINE=$* SOURCE=$(PICOLIBC)/source/newlib INTO=$(PICOLIBC)/$* \
	    INCLUDE=$(dir $(LIBC_HEADERS)) COMPILE='$(PICOLIBC_COMPILE_$*) $(HIDE_FOLDER)'
	@touch $@

$(call riscv_objects,$(LIBC_SOURCES_console)): RISCV_CFLAGS += -Os
$(call riscv_objects,firmware/libc/divide.c): RISCV_CFLAGS += $(CHECK_DIVISION_console)
$(call objects,firmware/libc/divide.c): HOST_CFLAGS += $(CHECK_DIVISION_native)
$(call objects,$(LIBC_SOURCES_native)): HOST_CFLAGS += -fPIC -fvisibility=hidden -D_GNU_SOURCE \
    -U_FORTIFY_SOURCE -fno-inline

$(KIT)/console/c-library.a: AR = $(RISCV)ar
$(KIT)/console/c-library.a: $(call riscv_objects,$(LIBC_SOURCES_console))
$(KIT)/native/c-library.a: $(call objects,$(LIBC_SOURCES_native))
$(KIT)/console/c-library.a $(KIT)/native/c-library.a: $(KIT)/%/c-library.a: $(PICOLIBC)/%.compiled
	$(call announce,AR)
	$(Q)rm -f $@ && $(AR) rcs $@ $(filter %.o,$^) $$(find $(PICOLIBC)/$* -name '*.o' | LC_ALL=C sort)
