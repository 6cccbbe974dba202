#!/usr/bin/env bash
# Holds today's tree to what one release promised: its ROMs look and sound the same, its games'
# source builds and plays, and its saves and recordings open. mk/tests/releases.mk has the options.
# Usage: soak.sh FOLDER, which holds the release's `source` and `build` and the checks' programs.
. tests/lib.sh
. tests/games/scores.sh
unset TESSERA_CFLAGS

RELEASE=$(cd "$1" && pwd)
OLD=$RELEASE/build/bin/tessera
OLD_KIT=$RELEASE/build/lib/tessera
DEMO_UPDATES=${UPDATES:-600}

# Each of these takes the name of one of the release's programs, such as games/pong.

source_of() {
    case $1 in
    template) echo "$RELEASE/source/tools/template" ;;
    *) echo "$RELEASE/source/firmware/$1" ;;
    esac
}

# Copies the release's ROM, and readies `release_run` and `today_run` for it.
take_rom() {
    PROGRAM=$OLD_KIT/$1
    if [ "$1" = template ]; then
        PROGRAM=$PWD/built
        "$OLD" build "$(source_of "$1")" --into built --native --quiet
    fi
    cp "$PROGRAM/game.rom" old.rom
    # A launcher shows the games beside it, so today's command is given the release's.
    if [ "$1" = launcher ]; then
        mkdir -p bin lib/tessera
        cp "$TESSERA" bin
        ln -s "$OLD_KIT/launcher" "$OLD_KIT/games" lib/tessera
        TESSERA=$PWD/bin/tessera
    fi
}

# The release plays natively, which is quick, and which its own tests hold to its RTL.
release_run() {
    TAP_SCRIPT=then.script LD_PRELOAD=$RELEASE/tap.so \
        "$OLD" run "$PROGRAM/game.rom" --native --headless --screenshot then.png "$@"
}

today_run() {
    "$TESSERA" run old.rom ${MACHINE:+"$MACHINE"} --headless --screenshot now.png --wav now.wav \
        --stats now.json "$@"
}

same_picture() {
    "$BUILD/tests/releases/same_picture" "$@"
}

same_result() {
    same_picture then.png now.png
    "$RELEASE/same_sound" then.script now.wav
    has '"audio_underruns": 0\b' now.json
}

plays_the_same() {
    release_run "$@"
    today_run "$@"
    same_result
}

rom_is_the_same() {
    local recording
    take_rom "$1"
    for recording in "$(source_of "$1")"/tests/*.input; do
        if [[ -z ${QUICK:-} || $1 != games/* || $recording == */pause.input ]]; then
            plays_the_same --input "$recording"
            same_picture "${recording%.input}.png" now.png
        fi
    done
    if [[ -z ${QUICK:-} && $1 == games/* ]]; then
        plays_the_same --demo --seed 5 --frames "$DEMO_UPDATES"
        has '"late_frames": 0\b' now.json
    fi
}

# A newer engine may draw a game differently, so the pictures are not compared with the release's.
source_plays() {
    local recording rebuilt=("$TESSERA" run "$(source_of "$1")" --into built --headless)
    for recording in "$(source_of "$1")"/tests/*.input; do
        "${rebuilt[@]}" --native --input "$recording" --screenshot native.png
    done
    "${rebuilt[@]}" ${MACHINE:+"$MACHINE"} --input "$recording" --screenshot console.png
    same_picture native.png console.png
    if [[ $1 == games/* ]]; then
        "${rebuilt[@]}" --native --demo --frames 3600 --screenshot demo.png
        differ demo.png native.png
    fi
}

# The release makes a save. Today the release's ROM, its source built anew and today's game of the
# same name must each find it.
save_opens() {
    local game
    take_rom "$1"
    if [ "$1" = examples/saves ]; then
        cp "$(source_of "$1")/tests/screen.input" keep.input
        echo '#: frames 12' >look.input
    else
        enters_a_high_score "$(source_of "$1")" >keep.input
        looks_at_the_high_scores >look.input
    fi
    release_run --input keep.input --save old.sav
    cp old.sav kept.sav
    release_run --input look.input --save old.sav --record carries.input
    today_run --input look.input --save old.sav
    same_result
    today_run --input carries.input
    same_result

    for game in "$(source_of "$1")" "${1#*/}"; do
        local look=("$TESSERA" run "$game" --into built --native --headless)
        "${look[@]}" --input look.input --screenshot blank.png
        "${look[@]}" --input look.input --screenshot saved.png --save old.sav
        "${look[@]}" --input carries.input --screenshot carried.png
        differ saved.png blank.png
        same_picture saved.png carried.png
    done
    cmp old.sav kept.sav
}

shares_the_flash() {
    "$RELEASE/shared_saves"
}

# Today's launcher takes over from a release's game that exits.
exits_to_the_launcher() {
    take_rom games/snake
    printf '%s\n' '10 1 a' '12 1 none' '60 1 start' '62 1 up' '64 1 a' '66 1 none' >exit.input
    today_run --input exit.input --frames 160
    "$TESSERA" run snake --native --headless --input exit.input --frames 160 --screenshot new.png
    same_picture new.png now.png
}

# Today's launcher lists a release's game, shows its card, starts it and takes it back, all as it
# does for today's build of that game.
todays_launcher_serves_an_old_game() {
    local frames
    take_rom games/pong
    printf '%s\n' '10 1 b' '12 1 none' '40 1 left' '42 1 none' '100 1 right' '102 1 none' \
        '160 1 a' '162 1 none' '200 1 b' '202 1 none' >visit.input
    "$TESSERA" build "$(source_of games/pong)" --into built --quiet -o new.rom
    for frames in 30 120 155 195 260; do
        today_run --input visit.input --frames $frames
        "$TESSERA" run new.rom --emulate --headless --input visit.input --frames $frames \
            --screenshot new.png
        same_picture new.png now.png
    done
}

launcher_starts_a_game() {
    take_rom launcher
    printf '%s\n' '20 1 right' '22 1 none' '60 1 a' '62 1 none' >start.input
    plays_the_same --input start.input --frames 160
}

# Runs game.rom, which exits on Y, with these lines of input, and writes the sound to $1.
sound_of_visit() {
    printf '%s\n' "${@:2}" >visit.input
    "$TESSERA" run game.rom ${MACHINE:+"$MACHINE"} --headless --input visit.input --frames 260 \
        --wav "$1" --stats now.json >log 2>&1
    has '"audio_underruns": 0\b' now.json
}

# The game leaves for the launcher at once, and is started from there at update 60.
LEAVE=('5 1 y' '6 1 none')
RETURN=("${LEAVE[@]}" '60 1 a' '61 1 none')

# A game with no music of its own must not disturb the launcher's, either on the way in or out.
music_carries_on() {
    sound_of_visit alone.wav "${LEAVE[@]}"
    sound_of_visit visit.wav "${RETURN[@]}" '180 1 y' '181 1 none'
    [ "$(grep -c '^play$' log)" = 2 ] # the game did start again
    cmp -i $((130 * 2100)) -n $((125 * 2100)) alone.wav visit.wav
    answers_no cmp -s -i $((250 * 2100)):0 -n 2100 visit.wav /dev/zero
}

todays_music_carries_into_an_old_game() {
    "$OLD" build "$ROOT/tests/launcher/plain" --into built --quiet -o game.rom
    music_carries_on
}

old_music_carries_into_todays_game() {
    "$TESSERA" build "$ROOT/tests/launcher/plain" --into built --quiet -o game.rom
    take_rom launcher
    music_carries_on
}

an_old_games_music_replaces_todays() {
    cp -r "$ROOT/tests/launcher/plain" tuneful
    echo 'use music_neon' >>tuneful/game.txt
    sed -i 's/ts_backdrop(0x070);/ts_music_play(\&music_neon);/' tuneful/main.c
    "$OLD" build tuneful --quiet -o game.rom
    sound_of_visit alone.wav '5 1 none'
    sound_of_visit visit.wav "${RETURN[@]}"
    python3 -c 'heard = open("visit.wav", "rb").read()[-21000:]
assert any(heard) and heard in open("alone.wav", "rb").read()'
}

the_comparisons_can_fail() {
    local frame=$((525 * 4))
    take_rom games/pong
    plays_the_same --demo --frames 60
    python3 - <<PYTHON
import wave
with wave.open("now.wav") as whole:
    form, sound = whole.getparams(), whole.readframes(whole.getnframes())
at = len(sound) - 10 * $frame
for name, middle in ("bit", bytes([sound[at] ^ 1])), ("stutter", sound[at - $frame:at + 1]):
    with wave.open(name + ".wav", "w") as wrong:
        wrong.setparams(form)
        wrong.writeframes(sound[:at] + middle + sound[at + 1:])
PYTHON
    refuses 1 'sound differs' "$RELEASE/same_sound" then.script bit.wav
    refuses 1 'sound differs' "$RELEASE/same_sound" then.script stutter.wav
    release_run --demo --frames 30
    refuses 1 'sound differs' "$RELEASE/same_sound" then.script now.wav
    refuses 1 'in all differ' same_picture then.png now.png
}

# chosen WORD LIST: an empty list chooses everything.
chosen() {
    [[ -z $2 || " $2 " == *" $1 "* ]]
}

# check KIND FUNCTION PROGRAM
check() {
    if chosen "$1" "${CHECKS:-}" && chosen "${3#*/}" "${ONLY:-}"; then
        run_case "${RELEASE##*/}: $3: $2" "$2" "$3"
        CHECKED=1
    fi
}

for program in $(cd "$OLD_KIT" && echo launcher games/* examples/*) template; do
    check roms rom_is_the_same "$program"
    check sources source_plays "$program"
    if [[ $program == games/* || $program == examples/saves ]]; then
        check saves save_opens "$program"
    fi
done
check saves shares_the_flash store
check roms launcher_starts_a_game launcher
check roms todays_launcher_serves_an_old_game launcher
check roms exits_to_the_launcher games/snake
check roms todays_music_carries_into_an_old_game music
check roms old_music_carries_into_todays_game music
check roms an_old_games_music_replaces_todays music
check roms the_comparisons_can_fail games/pong
[ -n "${CHECKED:-}" ] || fail "ONLY and CHECKS leave nothing to check"
[ "$FAILURES" = 0 ]
