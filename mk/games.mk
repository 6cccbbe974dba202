# The bundled games, the examples, the launcher and the command's own programs.
# `make games/pong` builds one.

GAMES := $(patsubst firmware/%/game.txt,%,$(wildcard firmware/launcher/game.txt \
    $(foreach shelf,games examples programs,firmware/$(shelf)/*/game.txt)))

# Only `tessera build` compiles games, and it knows best what has changed, so it is always asked.
.PHONY: $(GAMES)
$(GAMES): kit
	$(Q)$(TESSERA) build firmware/$@ --into $(KIT)/$@ --native --quiet
