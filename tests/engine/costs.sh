#!/bin/bash
# costs.sh BUILD: prints as JSON what the engine's work costs, in clocks of the soft CPU. Each
# figure is the difference between the busiest frames of two loads, run on the RTL.
set -euo pipefail
# shellcheck source=tests/engine/loads.sh
. "$(dirname "$0")/loads.sh"

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
declare -A clocks
for name in "${LOADS[@]}"; do
    run_load "$1" "$name" 8 "$folder/stats"
    clocks[$name]=$(figure cpu_busy_max "$folder/stats" | awk '{ printf "%d", $1 * 420000 }')
done

cat <<END
{
  "empty_update": ${clocks[idle]},
  "sprite": $(((clocks[sprites] - clocks[idle]) / 100)),
  "animated_object": $(((clocks[objects] - clocks[idle]) / 100)),
  "object_on_solid_ground": $(((clocks[solids] - clocks[idle]) / 50)),
  "pair_that_misses": $(((clocks[misses] - clocks[bystanders]) / 1000)),
  "collision": $(((clocks[hits] - clocks[misses]) / 25)),
  "scrolled_column": $(((clocks[columns] - clocks[still_map]) / 2)),
  "scrolled_row": $(((clocks[diagonal] - clocks[columns]) / 2)),
  "changed_cell": $(((clocks[cells] - clocks[idle]) / 256)),
  "fullest_update": ${clocks[everything]}
}
END
