# Tests of the web page and the core for RetroArch.

PORT_TESTS := $(BUILD)/tests/ports
TEST_NEEDS += $(PORT_TESTS)/rgba

$(PORT_TESTS)/test_libretro: $(LIBRETRO_CORE) $(call parts,front)
$(PORT_TESTS)/test_libretro: private LDLIBS += $(abspath $(LIBRETRO_CORE))

.PHONY: soak-browsers soak-retroarch lint-web
SOAK += soak-browsers soak-retroarch
LINT += lint-web

soak-browsers: web examples/saves $(call pypi,browsers)
	$(PYTHON) tests/ports/browsers.py --build $(BUILD) $(OPTIONS)

soak-retroarch: libretro $(GAMES) $(PORT_TESTS)/rgba
	$(Q)BUILD=$(BUILD) tests/ports/retroarch.sh $(OPTIONS)

lint-web: $(call pypi,mypy browsers)
	tsc --allowJs --checkJs --strict --noEmit --target es2022 --lib es2022,dom,dom.iterable \
	    --typeRoots $(BUILD)/no-types $(WEB_SCRIPTS)
	$(VENV)/bin/mypy --strict --cache-dir $(BUILD)/mypy-web tests/ports/*.py
