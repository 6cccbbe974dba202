# The kit that games compile and link against. tools/kit.h shows its layout.

ENGINE_SOURCES := $(wildcard $(foreach part,engine engine/* shell format,firmware/$(part)/*.c))
# These parts of the shell go in the C library, as they must be absent unless a game calls them.
OPTIONAL_SOURCES := $(wildcard firmware/shell/optional/*.c)
HAL_SOURCES := $(wildcard firmware/hal/console/*.c)

OBJCOPY ?= $(if $(MACOS),llvm-objcopy,objcopy)
ORIGIN := $(if $(MACOS),@loader_path,$$ORIGIN)

# The engine is one object that shows only these names, so that a game is free to use any other.
ENGINE_EXPORTS := ts_* engine_main _start hal_log hal_halt __* \
    memcpy memmove memset memcmp strlen strcmp strncmp
keep_exports := --wildcard $(foreach name,$(ENGINE_EXPORTS),-G '$(name)' -G '_$(name)')

# The engine is compiled to be small, so that more of it fits in RAM beside a game. What runs for
# every sprite is compiled for speed.
$(call riscv_objects,$(filter-out %/format/rom.c,$(ENGINE_SOURCES)) $(OPTIONAL_SOURCES)): \
    RISCV_CFLAGS += -malign-data=natural -msmall-data-limit=256
$(call riscv_objects,$(ENGINE_SOURCES)): RISCV_CFLAGS += $(or $(ENGINE_LEVEL),-Os)
$(call riscv_objects,$(patsubst %,firmware/engine/video/%.c,sprites playback)): ENGINE_LEVEL := -O2
$(call objects,$(ENGINE_SOURCES)): HOST_CFLAGS += -funsigned-char $(SHAREABLE)

# console.ld keeps sections with this prefix in RAM, whatever else runs from flash.
$(BUILD)/riscv/pinned.o: $(call riscv_objects,$(HAL_SOURCES))
	$(call announce,LINK)
	$(Q)$(RISCV)gcc $(RISCV_TARGET) -nostdlib -r $^ -o $@
	$(Q)$(RISCV)objcopy --prefix-alloc-sections=.pinned $@

$(KIT)/console/engine.o: $(call riscv_objects,$(ENGINE_SOURCES) firmware/hal/console/start.S) \
    $(BUILD)/riscv/pinned.o
	$(call announce,LINK)
	$(Q)$(RISCV)gcc $(RISCV_TARGET) -nostdlib -r $^ -o $@
	$(Q)$(RISCV)objcopy $(keep_exports) $@

$(KIT)/native/engine.o: $(call objects,$(ENGINE_SOURCES))
	$(call announce,LINK)
	$(Q)$(LD) -r $^ -o $@
	$(Q)$(OBJCOPY) $(keep_exports) $@

# A check before each division stops the game on a zero, and on INT_MIN / -1. As signed numbers
# wrap, that is the only overflow that is checked.
DIVISION_CHECKS := integer-divide-by-zero,signed-integer-overflow
CHECK_DIVISION_console := -fwrapv -fsanitize=$(DIVISION_CHECKS) -fsanitize-undefined-trap-on-error
CHECK_DIVISION_native := -fwrapv -fsanitize=$(DIVISION_CHECKS) -fsanitize-recover=$(DIVISION_CHECKS)

# Tail calls, and code that is shared between lines, would put the wrong line in a crash report.
KEEP_LINES := -fno-optimize-sibling-calls -fno-crossjumping -fno-tree-tail-merge

# Natively too, char is unsigned, and the C library's functions are called, not worked out.
LIKE_THE_CONSOLE := -funsigned-char -fno-builtin -ffp-contract=off -U_FORTIFY_SOURCE

# There is one thread, so the variables that libraries keep for each thread are ordinary ones.
GAME_CFLAGS := -std=gnu11 -Wall -Wextra -Wno-unused-parameter -g -D_Thread_local= -D__thread= \
    -Werror=implicit-function-declaration -Werror=incompatible-pointer-types -Werror=int-conversion

# firmware/hal/console/division.c explains -mno-div.
define TOOLCHAIN
riscv: $(RISCV)
console-compile: $(RISCV_TARGET) $(GAME_CFLAGS) -O2 -mno-div $(CHECK_DIVISION_console) $(KEEP_LINES)
console-link: $(RISCV_LINK_TARGET) $(RISCV_LDFLAGS)
editor: clang --target=riscv32 -ffreestanding $(GAME_CFLAGS)
native-cc: $(CC)
native-compile: $(GAME_CFLAGS) -Og -fPIC -fvisibility=hidden $(LIKE_THE_CONSOLE) $(SANITIZE_FLAGS) \
    $(CHECK_DIVISION_native)
native-link: $(SANITIZE_FLAGS)
native-module: $(MODULE_FLAGS) $(SANITIZE_FLAGS)
native-bundled: -Wl,-rpath,$(ORIGIN)/../native -Wl,-rpath,$(ORIGIN)/../../native
endef

$(KIT)/toolchain: export TEXT = $(TOOLCHAIN)
$(KIT)/toolchain: Makefile mk/kit.mk
	$(call announce,GEN)
	$(Q)printf '%s\n' "$$TEXT" > $@

# $(call copy_to_kit,FOLDER IN THE KIT,FOLDER HERE,FILES IN IT)
define copy_to_kit
KIT_FILES += $(patsubst $2/%,$(KIT)/$1/%,$3)
$(patsubst $2/%,$(KIT)/$1/%,$3): $(KIT)/$1/%: $2/%
	@mkdir -p $$(@D) && cp $$< $$@
endef
files_under = $(shell find $1 -type f -not -path '*/build/*' 2>/dev/null)

KIT_FILES := $(KIT)/toolchain $(foreach machine,console native,$(addprefix $(KIT)/$(machine)/, \
    engine.o c-library.a))
$(eval $(call copy_to_kit,include,firmware/include,$(wildcard firmware/include/*.h)))
$(eval $(call copy_to_kit,include/hal,firmware/hal,firmware/hal/registers.h))
$(eval $(call copy_to_kit,console,firmware/hal/console, \
    $(addprefix firmware/hal/console/,console.ld per-frame.txt)))
$(eval $(call copy_to_kit,native,firmware/hal/native,firmware/hal/native/mark_saves.h))
$(eval $(call copy_to_kit,defaults,firmware/defaults,$(call files_under,firmware/defaults)))
$(eval $(call copy_to_kit,templates,tools/templates,$(call files_under,tools/templates)))

export TESSERA_CFLAGS := $(filter -Werror,$(WARNINGS))

.PHONY: kit
kit: $(TESSERA) $(NATIVE_LIBRARY) $(KIT_FILES)
