# Linters. A game's C needs its assets.h, and the console's C needs the console's headers.

own_files = $(shell find common firmware ports rtl scripts sim tests tools .ci -type f \( $1 \) \
    -not -path '*/build/*' | sort)
C_FILES = $(filter-out firmware/hal/registers.h,$(call own_files,-name '*.[ch]' -o -name '*.[ch]pp'))
# This one compiles only with a release's headers, so `make soak-releases` runs clang-tidy on it.
NEEDS_A_RELEASE := tests/releases/same_sound.c
TIDIED := $(patsubst %,$(BUILD)/tidy/%,$(filter-out $(NEEDS_A_RELEASE),$(filter %.c,$(C_FILES))))

.PHONY: format lint-format lint-tidy lint-shell lint-python
LINT += lint-format lint-tidy lint-shell lint-python

format:
	clang-format -i $(C_FILES)

lint-format:
	$(Q)clang-format --dry-run -Werror $(C_FILES)

lint-tidy: $(TIDIED)

$(BUILD)/tidy/%.c: %.c .clang-tidy $(filter %.h,$(C_FILES)) | kit
	$(call announce,TIDY)
	$(Q)scripts/tidy.sh $< $(TESSERA) $(@D) $(HOST_CPPFLAGS) $(TIDY_FLAGS) && touch $@

lint-shell:
	shellcheck .ci/run $(call own_files,-name '*.sh')

lint-python: $(call pypi,mypy registers)
	$(VENV)/bin/mypy --strict --cache-dir $(BUILD)/mypy $(wildcard scripts/*.py)
