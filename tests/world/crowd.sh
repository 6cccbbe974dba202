# shellcheck shell=bash
# run_crowd BUILD GAME BUTTONS UPDATES STATS: runs one of the cases of crowd.c on the RTL.
run_crowd() {
    echo "1 1 $3" >"$5.input"
    "$1/bin/tessera" run "$2" --headless --frames "$4" --input "$5.input" --stats "$5"
}

# smaller_crowd BUILD FOLDER COUNT: makes the game again in a folder, with so many objects.
smaller_crowd() {
    cp "$1"/tests/world/game/*.* "$2"
    sed "s/COUNT = 256/COUNT = $3/" "$1/tests/world/game/crowd.c" >"$2/crowd.c"
}
