# Tessera. `make help` lists the targets.
#
# This file holds the shared rules. Each file in mk/ builds the thing that it is named for, and
# mk/tests/AREA.mk builds the tests in tests/AREA. Sources are found by folder, so a new file seldom
# needs a line in any of them.

ifeq ($(filter undefine,$(.FEATURES)),)
$(error Tessera needs GNU make 3.82 or later. On macOS, run `brew install make`, and then use gmake)
endif

MACOS := $(filter Darwin,$(shell uname))

# Homebrew keeps LLVM off the path, and on Apple's chips its libraries too.
BREW := $(if $(MACOS),$(shell brew --prefix 2>/dev/null))
ifneq ($(BREW),)
export PATH := $(BREW)/opt/llvm/bin:$(PATH)
export CPATH := $(BREW)/include$(CPATH:%=:%)
export LIBRARY_PATH := $(BREW)/lib$(LIBRARY_PATH:%=:%)
endif

VERSION := 0.1.0
BUILD ?= build
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
MAKEFLAGS += --no-print-directory
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

# What the files in mk/ add to, and mk/goals.mk turns into targets.
ALL :=             # more files for `make` to build
TEST_NEEDS :=      # files that tests use, built before any test runs
SOAK :=            # targets for `make soak`
LINT :=            # targets for `make lint`
BENCH :=           # files that `make bench` needs

# The programs that `make test` runs. The scripts go first, as they take longest.
TESTS := $(wildcard tests/*/test_*.sh) $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c))

TESSERA := $(BUILD)/bin/tessera
KIT := $(BUILD)/lib/tessera

# Host C. `make BUILD=build/asan SANITIZE=address,undefined` makes a checked copy of everything.
PACKAGES := sdl2 libpng libjpeg libxml-2.0 jansson zlib libzstd sndfile samplerate libopenmpt \
    libxmp kissfft-float glib-2.0 freetype2 libwebp libwebpdemux
PACKAGE_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PACKAGES) 2>/dev/null))
PACKAGE_LIBS := $(shell pkg-config --libs $(PACKAGES) 2>/dev/null) -lcsv
# A new compiler may find new things to warn of, so only `make WERROR=1` stops at a warning.
WARNINGS := -Wall -Wextra $(if $(WERROR),-Werror)
CFLAGS ?= -O2 -g
SANITIZE_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
HOST_CPPFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -I. -Ifirmware -Ifirmware/include \
    -Ifirmware/hal/native -I$(BUILD)/generated $(PACKAGE_CFLAGS) $(CPPFLAGS)
# What gets installed must not say where it was built.
HIDE_FOLDER := "-fdebug-prefix-map=$(CURDIR)=."
HOST_CFLAGS = $(HOST_CPPFLAGS) $(WARNINGS) -pthread $(HIDE_FOLDER) $(SANITIZE_FLAGS) $(CFLAGS)
# A program is offered every system library, and the linker keeps those that it calls.
DROP_UNUSED := -Wl,$(if $(MACOS),-dead_strip_dylibs,--as-needed)
HOST_LDFLAGS = -pthread $(DROP_UNUSED) $(SANITIZE_FLAGS) $(LDFLAGS)
# With clang and GNU's C++ library, Verilator's run-time calls libatomic.
ATOMIC := $(and $(findstring clang,$(shell $(CXX) --version 2>&1)), \
    $(filter Linux,$(shell uname)),-latomic)
HOST_LIBS = $(PACKAGE_LIBS) -lgif -lm $(ATOMIC) $(LDLIBS)

# Firmware.
RISCV ?= $(or $(firstword $(foreach prefix,riscv64-unknown-elf- riscv64-elf- riscv64-linux-gnu-, \
    $(if $(shell command -v $(prefix)gcc),$(prefix)))),riscv64-unknown-elf-)
RISCV_LINK_TARGET := -march=rv32im -mabi=ilp32
RISCV_TARGET := $(RISCV_LINK_TARGET) -ffreestanding -ffunction-sections -fdata-sections
LIBC_HEADERS := $(KIT)/console/include/picolibc.h
RISCV_CPPFLAGS := -std=c11 -Ifirmware -Ifirmware/include -Ifirmware/hal/console \
    -isystem $(dir $(LIBC_HEADERS))
RISCV_CFLAGS = $(RISCV_TARGET) $(RISCV_CPPFLAGS) $(WARNINGS) -O2 -g $(HIDE_FOLDER)
# The console's RAM holds code and data alike, of which linkers since 2.39 would warn.
RISCV_LDFLAGS = -nostdlib -Wl,--gc-sections $(addprefix -Xlinker ,$(filter --no-warn-rwx-segments, \
    $(shell $(RISCV)ld --help)))

# $(call sources,FOLDERS) is all the C in the folders, at any depth.
sources = $(sort $(shell find $1 -name '*.c'))

# $(call objects,SOURCES) and $(call riscv_objects,SOURCES) name what the sources compile to.
objects = $(patsubst %,$(BUILD)/host/%.o,$(basename $1))
riscv_objects = $(patsubst %,$(BUILD)/riscv/%.o,$(basename $1))

# Starts a recipe: says what is being made, and makes its folder. `make V=1` shows the commands.
Q := $(if $(V),,@)
announce = @mkdir -p $(@D) && printf '  %-8s %s\n' $1 $@

$(BUILD)/host/%.o: %.c
	$(call announce,CC)
	$(Q)$(CC) $(HOST_CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/riscv/%.o: %.c $(LIBC_HEADERS)
	$(call announce,RISCV)
	$(Q)$(RISCV)gcc $(RISCV_CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/riscv/%.o: %.S
	$(call announce,RISCV)
	$(Q)$(RISCV)gcc $(RISCV_CFLAGS) -MMD -MP -c $< -o $@

# Pinned PyPI packages. A target that needs those in scripts/requirements/NAME.txt depends on
# $(call pypi,NAME), and finds their programs in $(VENV)/bin.
VENV := .venv
PYTHON := $(VENV)/bin/python
pypi = $(patsubst %,$(VENV)/%.installed,$1)

$(VENV)/pyvenv.cfg:
	python3 -m venv $(VENV)

# Two pips at once could trip over a package that both need, so each waits for a lock.
PIP := $(PYTHON) -c 'import fcntl, runpy; lock = open("$(VENV)/pyvenv.cfg"); \
    fcntl.flock(lock, fcntl.LOCK_EX); runpy.run_module("pip", run_name="__main__")'

$(VENV)/%.installed: scripts/requirements/%.txt | $(VENV)/pyvenv.cfg
	@echo "  PIP      $$(grep -v '^#' $< | xargs)"
	$(Q)$(PIP) install --quiet --disable-pip-version-check --requirement $<
	@touch $@

# Each file may use what those before it define.
include $(patsubst %,mk/%.mk,setup boot-rom libraries libgcc rtl-machine command kit c-library \
    games players bitstreams install lint test-programs)
include $(sort $(wildcard mk/tests/*.mk))
include mk/fuzz.mk mk/variants.mk mk/goals.mk
-include $(shell find $(BUILD)/host $(BUILD)/riscv -name '*.d' 2>/dev/null)
