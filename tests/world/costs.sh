#!/bin/bash
# costs.sh BUILD: prints as JSON, for each case of crowd.c, the most objects that run for 150 updates
# on the RTL with none late, in steps of 16 up to 256. The pool has just that many, as what it takes
# of RAM matters.
set -euo pipefail
# shellcheck source=tests/world/crowd.sh
. "$(dirname "$0")/crowd.sh"

build=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# is_on_time BUTTONS COUNT
is_on_time() {
    smaller_crowd "$build" "$folder" "$2"
    run_crowd "$build" "$folder" "$1" 150 "$folder/stats" || exit
    grep -q '"late_frames": 0' "$folder/stats"
}

most() {
    local good=0 bad=17 try=16
    while ((bad - good > 1)); do
        if is_on_time "$1" $((16 * try)); then good=$try; else bad=$try; fi
        try=$(((good + bad) / 2))
    done
    echo $((16 * good))
}

separator='{'
for case in balls:none balls_hitting:a balls_on_slopes:b balls_hitting_on_slopes:a+b walkers:x \
    walkers_hitting:a+x walkers_on_slopes:b+x walkers_hitting_on_slopes:a+b+x walkers_in_rubble:up+x \
    walkers_on_hills:down+x fliers_in_rubble:up+l fliers_in_a_maze:left+l; do
    count=$(most "${case#*:}")
    printf '%s\n  "most_%s": %d' "$separator" "${case%:*}" "$count"
    separator=,
done
printf '\n}\n'
