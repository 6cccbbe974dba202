# Fuzzing. `make fuzz` builds each target again with libFuzzer and the sanitizers. In `make test`,
# a small driver of our own gives the same target its seeds and some seeded mutations of them.
#
# A target is tests/AREA/fuzz_NAME.c, and its seeds are the files in FUZZ_SEEDS_NAME.

FUZZERS := $(call fuzzers_in,*)
TESTS += $(FUZZERS)
TEST_NEEDS += $(FUZZERS:=.seeds)
FUZZ_SECONDS ?= 60
FUZZ_DRIVER ?= $(call objects,tests/kit/mutator.c)
.PHONY: fuzz fuzz-each $(FUZZERS:=.run)

$(foreach fuzzer,$(FUZZERS), \
    $(eval $(fuzzer).seeds: $(FUZZ_SEEDS_$(patsubst fuzz_%,%,$(notdir $(fuzzer))))))

$(BUILD)/fuzz/%.seeds:
	$(Q)rm -rf $@ && mkdir -p $@
	$(Q)n=0; for seed in $^; do cp $$seed $@/$$((n += 1))-$${seed##*/} || exit; done

$(BUILD)/fuzz/%: $(BUILD)/host/tests/%.o $(call parts,common format) $(FUZZ_DRIVER)
	$(call link,$(if $(FUZZ_DRIVER),,-fsanitize=fuzzer) $(CMOCKA))

# `make fuzz FUZZ=rom` runs one target. Findings go beside the program, as NAME-crash-*.
fuzz:
	$(Q)$(MAKE) BUILD=$(BUILD)/fuzzing CC=clang CXX=clang++ CFLAGS='-O1 -g' FUZZ_DRIVER= \
	    SANITIZE=fuzzer-no-link,address,undefined fuzz-each

fuzz-each: $(addsuffix .run,$(filter %$(FUZZ),$(FUZZERS)))

$(FUZZERS:=.run): %.run: % %.seeds
	@mkdir -p $*.corpus
	$* -max_total_time=$(FUZZ_SECONDS) -timeout=10 -close_fd_mask=2 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=$*- $*.corpus $*.seeds
