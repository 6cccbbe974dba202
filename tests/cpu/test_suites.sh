#!/usr/bin/env bash
# riscv-tests and the RISC-V architecture tests, which mk/tests/cpu.mk has assembled.
set -eu
suites=${BUILD:-build}/tests/cpu/suites
exec "$suites/../run_suite" "$suites"/*.text
