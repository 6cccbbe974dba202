# `make soak-releases` builds each release from git, and holds today's tree to it. Options:
#   ONLY='pong launcher'   only these games and examples
#   CHECKS='roms saves'    only these of roms, sources and saves
#   MACHINE=--emulate      what plays the ROMs, if not the RTL
#   QUICK=1                one short recording of each game, and no demo
#   RELEASES=DIR           where the releases are built, and found again

RELEASES ?= $(BUILD)/releases
RELEASE_VERSIONS := $(shell awk '/^[0-9]/ { print $$1 }' tests/releases/releases.txt)
SOAK_RELEASES := $(addprefix soak-release-,$(RELEASE_VERSIONS))
SOAK += soak-releases
.PHONY: soak-releases $(SOAK_RELEASES)

soak-releases: $(SOAK_RELEASES)

# A release is built by its own makefile, which is told nothing of this one's settings.
$(RELEASES)/%/built:
	$(call announce,RELEASE)
	$(Q)mkdir -p $(@D)/source
	$(Q)git archive -o $(@D)/source.tar $$(awk '$$1 == "$*" { print $$2 }' tests/releases/releases.txt)
	$(Q)tar -xf $(@D)/source.tar -C $(@D)/source && rm $(@D)/source.tar
	$(Q)env -u MAKEFLAGS -u MAKELEVEL -u BUILD -u SANITIZE make -C $(@D)/source PGO= >$(@D)/log
	$(Q)ln -sfn source/build $(@D)/build && touch $@

# These programs are compiled with the release's headers.
release_cc = $(CC) -iquote $(RELEASES)/$*/source -iquote $(RELEASES)/$*/source/firmware \
    -iquote $(RELEASES)/$*/source/firmware/hal/native \
    $(HOST_CPPFLAGS) -D_GNU_SOURCE $(WARNINGS) -O2 -g

$(RELEASES)/%/tap.so: tests/releases/tap.c tests/releases/script.h $(RELEASES)/%/built
	$(call announce,LINK)
	$(Q)$(release_cc) -fPIC -shared $< -o $@

$(RELEASES)/%/same_sound: tests/releases/same_sound.c tests/releases/script.h $(RELEASES)/%/built
	$(call announce,LINK)
	$(Q)scripts/setup.sh lint
	$(Q)scripts/tidy.sh $< $(TESSERA) $(@D) -iquote $(@D)/source -iquote $(@D)/source/firmware \
	    $(HOST_CPPFLAGS) $(TIDY_FLAGS)
	$(Q)$(release_cc) $< $(@D)/source/sim/model/audio.c $(HOST_LIBS) -o $@

$(RELEASES)/%/shared_saves: $(RELEASES)/%/built $(call objects,tests/releases/shared_saves.c \
    tests/saves/crowd.c $(wildcard firmware/format/*.c))
	$(call announce,LINK)
	$(Q)$(release_cc) $(foreach name,read write next,-Dsave_$(name)=release_save_$(name)) \
	    $(@D)/source/firmware/format/save.c $(filter %.o,$^) $(shell pkg-config --libs cmocka) -o $@

$(BUILD)/tests/releases/same_picture: $(call parts,tools)

# Today's launcher and games are needed too, as the release's games exit to one and share saves
# with the others.
$(SOAK_RELEASES): soak-release-%: all $(BUILD)/tests/releases/same_picture \
    $(RELEASES)/%/tap.so $(RELEASES)/%/same_sound $(RELEASES)/%/shared_saves
	$(Q)BUILD=$(BUILD) tests/releases/soak.sh $(RELEASES)/$*
