# The emulator's players: the web page, and the core for RetroArch.

PLAYER_SOURCES := $(wildcard ports/*.c) $(emulator_SOURCES) $(model_SOURCES) $(format_SOURCES) \
    sim/board/meter.c sim/saves/save_memory.c sim/saves/save_merge.c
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
