# Tests of the command and its kit.

$(BUILD)/tests/kit/test_format: $(call objects,$(wildcard firmware/libc/format*.c))
FUZZ_SEEDS_rom := tests/kit/unsigned.rom

.PHONY: soak-goldens soak-big-game goldens
SOAK += soak-goldens soak-big-game

# KiB of code, constants and variables, and enough updates to call all of the code.
soak-big-game: kit launcher
	BUILD=$(BUILD) BIG_GAME='700 2048 32 180' tests/kit/test_memory.sh \
	    a_large_game_is_right_on_time_and_names_its_lines

soak-goldens: all
	BUILD=$(BUILD) tests/kit/test_goldens.sh rtl

# Renews the golden pictures of every bundled game and example.
goldens: all
	BUILD=$(BUILD) tests/kit/test_goldens.sh renew
