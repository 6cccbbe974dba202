# The emulator's players: the web page, and the core for RetroArch.

PLAYER_SOURCES := $(wildcard ports/*.c) $(EMULATOR_SOURCES) firmware/format/rom.c \
    $(wildcard firmware/format/save*.c) sim/saves/save_memory.c sim/saves/save_merge.c
PORT_CFLAGS = -std=c11 -I. -Ifirmware -I$(BUILD)/generated $(WARNINGS) -O3 -fvisibility=hidden

.PHONY: web libretro

# ---- The web page. The kit holds it whole but for a game's title and ROM.

WASM_CC ?= clang
WASM_FLAGS := --target=wasm32 -nostdlib -mbulk-memory -msimd128
WASM_SOURCES := $(PLAYER_SOURCES) ports/web/exports.c ports/web/libc/string.c
WASM_PLAYER := $(BUILD)/wasm/player.wasm
WEB_SCRIPTS := $(patsubst %,ports/web/%.js,console pace speaker pads saves page)
WEB_TEMPLATE := $(KIT)/web/page.html
ALL += $(WEB_TEMPLATE)

$(BUILD)/wasm/%.o: %.c | $(BOOT_WORDS)
	$(call announce,WASM)
	$(Q)$(WASM_CC) $(WASM_FLAGS) $(PORT_CFLAGS) -nostdlibinc -Iports/web/libc -MMD -MP -c $< -o $@

$(WASM_PLAYER): $(WASM_SOURCES:%.c=$(BUILD)/wasm/%.o)
	$(call announce,LINK)
	$(Q)echo log_line > $@.imports
	$(Q)$(WASM_CC) $(WASM_FLAGS) $^ -o $@ -Wl,--no-entry,--export-dynamic,--strip-all \
	    -Wl,--stack-first,-z,stack-size=1048576,--allow-undefined-file=$@.imports

# $(call splice,NAME,FILE) is sed's way to put a file in the place of the line @NAME@.
splice = -e '/^@$1@$$/ { r $2' -e 'd' -e '}'

$(WEB_TEMPLATE): ports/web/page.html ports/web/page.css $(WEB_SCRIPTS) $(WASM_PLAYER)
	$(call announce,GEN)
	$(Q)base64 < $(WASM_PLAYER) > $(BUILD)/wasm/player.base64
	$(Q)cat $(WEB_SCRIPTS) > $(BUILD)/wasm/page.js
	$(Q)sed $(call splice,STYLE,ports/web/page.css) $(call splice,SCRIPT,$(BUILD)/wasm/page.js) \
	    $(call splice,PLAYER,$(BUILD)/wasm/player.base64) $< > $@

# The site: the whole console as index.html, and a page for each game.
SITE := $(BUILD)/web
SITE_GAMES := $(filter games/%,$(GAMES))

web: $(WEB_TEMPLATE) launcher $(SITE_GAMES)
	@mkdir -p $(SITE) && printf '  %-8s %s\n' WEB $(SITE)/index.html
	$(Q)$(TESSERA) build $(KIT)/launcher/game.rom --web $(SITE)/index.html --quiet
	$(Q)for game in $(notdir $(SITE_GAMES)); do \
	    $(TESSERA) build $(KIT)/games/$$game/game.rom --web $(SITE)/$$game.html --quiet || exit; done

# ---- The libretro core

LIBRETRO_CORE := $(BUILD)/lib/libretro/tessera_libretro$(suffix $(NATIVE_LIBRARY))
LIBRETRO_INFO := $(BUILD)/share/libretro/info/tessera_libretro.info
LIBRETRO_SOURCES := $(PLAYER_SOURCES) $(wildcard ports/libretro/*.c)
LIBRETRO_FLAGS := $(CPPFLAGS) -DTESSERA_VERSION='"$(VERSION)"'

$(BUILD)/libretro/%.o: %.c | $(BOOT_WORDS)
	$(call announce,CC)
	$(Q)$(CC) $(PORT_CFLAGS) $(LIBRETRO_FLAGS) $(SANITIZE_FLAGS) -fPIC -MMD -MP -c $< -o $@

$(LIBRETRO_CORE): $(LIBRETRO_SOURCES:%.c=$(BUILD)/libretro/%.o)
	$(call announce,LINK)
	$(Q)$(CC) -shared $(SANITIZE_FLAGS) $(LDFLAGS) $^ -o $@

$(LIBRETRO_INFO): ports/libretro/tessera_libretro.info Makefile
	$(call announce,GEN)
	$(Q)sed 's/@VERSION@/$(VERSION)/' $< > $@

libretro: $(LIBRETRO_CORE) $(LIBRETRO_INFO)

-include $(shell find $(BUILD)/wasm $(BUILD)/libretro -name '*.d' 2>/dev/null)

# ---- Tests

PORT_TESTS := $(BUILD)/tests/ports
BAD_ROMS := tests/emulator/test_bad_roms
AGAINST_RTL := tests/emulator/test_against_rtl
PLAYED_KIT ?= $(KIT)
TEST_NEEDS += $(PORT_TESTS)/rgba
TIDY_FLAGS += -DKIT_FOLDER=\"\"

$(call objects,tests/ports/test_libretro.c $(BAD_ROMS).c $(AGAINST_RTL).c): \
    HOST_CFLAGS += -DKIT_FOLDER='"$(PLAYED_KIT)"'
$(PORT_TESTS)/test_libretro: $(LIBRETRO_CORE) $(call objects,sim/saves/save_memory.c)
$(PORT_TESTS)/test_libretro: private LDLIBS += $(abspath $(LIBRETRO_CORE))
BENCH += $(BUILD)/tests/emulator/speed
$(BUILD)/$(BAD_ROMS) $(BUILD)/$(AGAINST_RTL) $(BUILD)/tests/emulator/speed: \
    $(call objects,ports/player.c $(EMULATOR_SOURCES))

.SECONDEXPANSION:
$(BUILD)/$(AGAINST_RTL): $$(RTL_OBJECTS)

.PHONY: soak-emulator soak-bad-roms soak-browsers soak-retroarch lint-web
SOAK += soak-emulator soak-bad-roms soak-browsers soak-retroarch
LINT += lint-web

soak-emulator: $(BUILD)/$(AGAINST_RTL) $(GAMES)
	$< $(or $(OPTIONS),600) $(addprefix $(KIT)/,$(filter-out programs/%,$(GAMES)))

soak-bad-roms: $(GAMES)
	$(Q)$(MAKE) BUILD=$(SANITIZED) SANITIZE=$(SOAK_SANITIZERS) PLAYED_KIT=$(KIT) \
	    $(SANITIZED)/$(BAD_ROMS)
	$(SANITIZED)/$(BAD_ROMS) $(or $(OPTIONS),10000)

soak-browsers: web examples/saves $(call pypi,browsers)
	$(PYTHON) tests/ports/browsers.py --build $(BUILD) $(OPTIONS)

soak-retroarch: libretro $(GAMES) $(PORT_TESTS)/rgba
	$(Q)BUILD=$(BUILD) tests/ports/retroarch.sh $(OPTIONS)

lint-web: $(call pypi,mypy browsers)
	tsc --allowJs --checkJs --strict --noEmit --target es2022 --lib es2022,dom,dom.iterable \
	    --typeRoots $(BUILD)/no-types $(WEB_SCRIPTS)
	$(VENV)/bin/mypy --strict --cache-dir $(BUILD)/mypy-web tests/ports/*.py
