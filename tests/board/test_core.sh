#!/usr/bin/env bash
# The video core on its own, as another project would take it: through FuseSoC, under Icarus.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

core() {
    local target=$1
    shift
    PATH=$ROOT/.venv/bin:$PATH XDG_CACHE_HOME=$PWD \
        fusesoc --cores-root "$ROOT/rtl" run --target "$target" tessera:cores:video "$@" | tee log
}

test_the_core_file_lists_every_source() {
    diff <(cd "$ROOT/rtl" && printf '%s\n' video/*.v video/*.vh | sort) \
        <(grep -Eo 'video/\w+\.vh?' "$ROOT/rtl/tessera-video.core" | sort)
    core lint
}

test_the_example_draws_with_the_smallest_core() {
    core sim
    has '24 lines are right' log
}

test_the_example_draws_with_the_whole_core() {
    core sim --LAYERS 2 --RASTER 1 --SPRITES 256 --TRANSLUCENCY 1 --ON_TOP 1 --AFFINE 1
    has '24 lines are right' log
}

run_tests "$@"
