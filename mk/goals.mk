# The targets that people type, made from the lists that the other fragments have filled.

.PHONY: all run test soak lint lint-format lint-tidy lint-shell lint-python format bench clean help

define HELP
make                     build build/bin/tessera, its kit and the bundled games
make run [GAME=NAME]     play the launcher, or one game; OPTIONS=... passes options on
make games/pong          build one bundled game; likewise examples/NAME and launcher
make test                run the tests
make lint, make format   check the code; lay it out
make bitstream BOARD=B   synthesize, place and route for a board
make install PREFIX=P    install; `make uninstall` takes it away
make deb                 build a Debian package, bitstreams included
make bench               take timings
make soak                run the long checks
make formal, make mutate, make fuzz    proofs; seeded faults; hostile files
make coverage            count what the tests reach of the RTL and the C
make clean               remove build/
endef

help: export TEXT = $(HELP)
help:
	@printf '%s\n' "$$TEXT"

all: $(ALL) kit $(GAMES)

$(TESSERA): $(call objects,$(sort $(TOOL_SOURCES))) $(TOOL_OBJECTS)
	$(call announce,LINK)
	$(Q)$(CXX) $(HOST_LDFLAGS) $^ $(HOST_LIBS) -o $@

$(call objects,$(NATIVE_SOURCES) $(ENGINE_SOURCES)): HOST_CFLAGS += -fPIC -fno-semantic-interposition

$(NATIVE_LIBRARY): $(call objects,$(sort $(NATIVE_SOURCES)))
	$(call announce,LINK)
	$(Q)$(CC) $(HOST_LDFLAGS) $(MODULE_FLAGS) $(LIBRARY_NAME)$(@F) $^ $(HOST_LIBS) -o $@

run: all
	TESSERA_CFLAGS= $(TESSERA) run $(GAME) $(OPTIONS)

# A bitstream that has met timing goes into the kit, for `tessera flash`.
BITSTREAM_TYPE := $(if $(filter icebreaker-%,$(BOARD)),bin,bit)
BITSTREAM_NAME := $(BOARD)$(if $(filter icebreaker-%,$(BOARD)),$(filter -gamepad,-$(PMOD2)))

bitstream: $(KIT)/bitstreams/$(BITSTREAM_NAME).$(BITSTREAM_TYPE)

$(KIT)/bitstreams/$(BITSTREAM_NAME).$(BITSTREAM_TYPE): $(BUILD)/$(BOARD)/report.json
	$(call announce,COPY)
	$(Q)cp $(<D)/tessera.$(BITSTREAM_TYPE) $@

clean:
	rm -rf $(BUILD)

# Fuzzing. `make fuzz` builds each target again with libFuzzer and the sanitizers. In `make test`,
# a small driver of our own gives the same target its seeds and some seeded mutations of them.

FUZZERS += $(patsubst tests/%.c,$(BUILD)/fuzz/%,$(wildcard tests/*/fuzz_*.c))
FUZZ_SECONDS ?= 60
FUZZ_DRIVER ?= $(call objects,tests/kit/mutator.c)
.PHONY: fuzz fuzz-each $(FUZZERS:=.run)

$(foreach fuzzer,$(FUZZERS), \
    $(eval $(fuzzer).seeds: $(FUZZ_SEEDS_$(patsubst fuzz_%,%,$(notdir $(fuzzer))))))

$(BUILD)/fuzz/%.seeds:
	$(Q)rm -rf $@ && mkdir -p $@
	$(Q)n=0; for seed in $^; do cp $$seed $@/$$((n += 1))-$${seed##*/} || exit; done

$(BUILD)/fuzz/%: $(BUILD)/host/tests/%.o $(call objects,$(COMMON_SOURCES)) $(FUZZ_DRIVER)
	$(call announce,LINK)
	$(Q)$(CXX) $(HOST_LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) $(HOST_LIBS) \
	    $(if $(FUZZ_DRIVER),,-fsanitize=fuzzer) -o $@

# `make fuzz FUZZ=rom` runs one target. Findings go beside the program, as NAME-crash-*.
fuzz:
	$(Q)$(MAKE) BUILD=$(BUILD)/fuzzing CC=clang CXX=clang++ CFLAGS='-O1 -g' FUZZ_DRIVER= \
	    SANITIZE=fuzzer-no-link,address,undefined fuzz-each

fuzz-each: $(addsuffix .run,$(filter %$(FUZZ),$(FUZZERS)))

$(FUZZERS:=.run): %.run: % %.seeds
	@mkdir -p $*.corpus
	$* -max_total_time=$(FUZZ_SECONDS) -timeout=10 -close_fd_mask=2 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=$*- $*.corpus $*.seeds

# Tests. The scripts go first, as they take longest.

TESTS += $(wildcard tests/*/test_*.sh) $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c)) \
    $(FUZZERS)

test: all $(TESTS) $(TEST_NEEDS) $(FUZZERS:=.seeds)
	@BUILD=$(BUILD) tests/run.sh $(TESTS)

soak: $(SOAK)

bench: all $(BENCH)
	python3 scripts/bench.py --build $(BUILD) $(OPTIONS)

# Linters. A game's C needs its assets.h, and the console's C needs the console's headers.

own_files = $(shell find common firmware rtl scripts sim tests tools .ci -type f \( $1 \) \
    -not -path '*/build/*' | sort)
C_FILES = $(filter-out firmware/hal/registers.h,$(call own_files,-name '*.[ch]' -o -name '*.cpp'))
TIDIED := $(patsubst %,$(BUILD)/tidy/%,$(filter %.c,$(C_FILES)))

lint: lint-format lint-tidy lint-shell lint-python $(LINT)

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
