#!/usr/bin/env bash
# `tessera flash`, against a stand-in for the programmer.
. tests/kit/lib.sh

MIB=$((1 << 20))

# attach MIB: a board whose flash is full of zeros.
attach() {
    mkdir -p bin
    ln -sf "$ROOT/tests/kit/programmer.sh" bin/openFPGALoader
    PATH=$PWD/bin:$PATH
    head -c $(($1 * MIB)) /dev/zero >chip
    printf BITSTREAM >top.bit
}

# part ADDRESS SIZE
part() {
    head -c $(($1 + $2)) chip | tail -c $(($2))
}

untouched() {
    part "$1" "$2" | cmp - <(head -c $(($2)) /dev/zero)
}

# check_games DIRECTORY COUNT: the directory lists that many ROMs, and the first is the launcher.
check_games() {
    local count first launcher=$KIT/launcher/game.rom
    read -r count first < <(part $(($1 + 28)) 8 | od -An -tu4)
    [ "$(part "$1" 4)" = TDIR ]
    [ "$count" -eq "$2" ]
    part $(($1 + first)) "$(wc -c <"$launcher")" | cmp - "$launcher"
    untouched $(($1 + 0x10000)) 0x20000 # the saves
}

directory_in() {
    echo $((0x$(sed -n "s/.*\.DIRECTORY(8'h\([0-9A-F]*\)).*/\1/p" "$ROOT/rtl/boards/$1.v") << 16))
}

test_an_icebreaker_gets_everything_but_its_saves() {
    attach 16
    tiny_game game ''
    "$TESSERA" flash --board icebreaker-dvi --bitstream top.bit game
    [ "$(part 0 9)" = BITSTREAM ]
    check_games "$(directory_in icebreaker)" $(($(find "$KIT/games" -name game.rom | wc -l) + 2))
    has '^-b ice40_generic -f -o 0x0 .*\.bin$' commands
}

test_a_ulx3s_keeps_its_bootloader_unless_told_that_it_has_none() {
    attach 16
    "$TESSERA" flash --board ulx3s-85f --bitstream top.bit --no-bundled pong >out
    has --no-bootloader out
    untouched 0 $((2 * MIB))
    [ "$(part $((2 * MIB)) 9)" = BITSTREAM ]
    check_games "$(directory_in ulx3s)" 2
    "$TESSERA" flash --board ulx3s-85f --bitstream top.bit --no-bundled --no-bootloader
    [ "$(part 0 9)" = BITSTREAM ]
}

test_games_only_leaves_the_bitstream() {
    attach 16
    "$TESSERA" flash --board icebreaker-vga --games-only --no-bundled
    untouched 0 $MIB
    check_games $MIB 1
}

test_a_dry_run_runs_nothing() {
    attach 1
    "$TESSERA" flash --board ulx3s-45f --dry-run -o pieces >out
    has '^openFPGALoader -b ulx3s -f --verify -o 0x330000 pieces/games.bin$' out
    [ -s pieces/directory.bin ]
    [ ! -e commands ]
}

test_games_that_do_not_fit_are_refused_before_any_write() {
    attach 4
    refuses 1 'do not fit.*flash has 4194304' "$TESSERA" flash --board ulx3s-45f --bitstream top.bit
    refuses 1 'do not fit' "$TESSERA" flash --board icebreaker-vga --flash-size 2 --games-only
    untouched 0 $((4 * MIB))
    head -c $((MIB + 1)) /dev/zero >top.bit
    refuses 1 'top.bit: .*larger' "$TESSERA" flash --board icebreaker-vga --bitstream top.bit
}

test_a_write_that_silently_fails_is_noticed() {
    attach 16
    touch protected
    refuses 1 'does not hold' "$TESSERA" flash --board icebreaker-vga --games-only --no-bundled
}

run_tests "$@"
