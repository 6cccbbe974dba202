# The targets that people type, made from the lists that the other files in mk/ have filled.

.PHONY: all setup run test soak lint bench clean help

define HELP
make                     build build/bin/tessera, its kit and the bundled games
make run [GAME=NAME]     play the launcher, or one game; OPTIONS=... passes options on
make games/pong          build one bundled game; likewise examples/NAME and launcher
make web                 build a site with the launcher and every game, in build/web
make libretro            build the core for RetroArch
make test                run the tests
make setup               only install what the tests need; other targets do that by themselves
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

# mk/setup.mk has installed the system's packages before any target starts.
setup: $(call pypi,libc yosys isa fusesoc registers)

# Playing needs nothing of the web, and so does not wait for its compiler.
run: kit $(GAMES)
	TESSERA_CFLAGS= $(TESSERA) run $(GAME) $(OPTIONS)

clean:
	rm -rf $(BUILD)

test: all $(TESTS) $(TEST_NEEDS)
	@BUILD=$(BUILD) tests/run.sh $(filter-out $(SKIP),$(TESTS))

soak: $(SOAK)

lint: $(LINT)

bench: all $(BENCH)
	python3 scripts/bench.py --build $(BUILD) $(OPTIONS)
