#!/usr/bin/env bash
# The first few of `make mutate`'s faults.
. tests/lib.sh

test_the_first_seeded_faults_are_caught() {
    make -C "$ROOT" mutate BUILD="${BUILD#"$ROOT/"}" OPTIONS='--first 2' | tee log
    has '^control .* passes' log
    has '^all +2 of +2 caught' log
}

run_tests "$@"
