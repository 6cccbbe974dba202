#!/usr/bin/env bash
# The C library, on the console and natively. test_format.c has printf's formats in full.
. tests/kit/lib.sh

test_every_machine_gets_the_same_results() {
    local machine
    for machine in --emulate --native --headless; do
        TESSERA_CFLAGS=-Werror "$TESSERA" run "$ROOT/tests/kit/library" --into build "$machine" \
            --headless --frames 3 2>"log$machine" >out
        lacks . out
    done
    cmp log--emulate log--native
    cmp log--emulate log--headless
    head -9 log--native >start
    diff - start <<'END'
AB|05|+5|Hel|-1099511627776|4
2.67|1e-05|0.10000000000000000555|1.2|0x1.8p-1
0 65536 4294967295 -2147483648
to the log
in order
read 3: 31 2.5 cats -12 1000
range 1 1, -1
One Two Three 1 stack
maths 0.500000 1.414214 1024
END
    has '^done$' log--native
}

# with_library STATEMENT: as tiny_game, with the headers included by the compiler's command.
with_library() {
    export TESSERA_CFLAGS='-include stdio.h -include stdlib.h -include assert.h -include errno.h'
    tiny_game game "$1"
}

test_atomic_variables_work() {
    local machine
    export TESSERA_CFLAGS='-include stdatomic.h'
    tiny_game game 'static _Atomic int n = 5; static _Atomic char c; static _Atomic long long big;
        static _Atomic float f = 1; static atomic_flag flag; int six = 6;
        typedef struct { int a[5]; } wide; static _Atomic wide w; w = (wide){{7}};
        wide got = w; TS_ASSERT(got.a[0] == 7);
        n++; c ^= 3; big -= 2; f *= 2; atomic_compare_exchange_strong(&n, &six, 9); n *= 2;
        int was = atomic_flag_test_and_set(&flag);
        ts_log("%d %d %lld %d %d%d", n, c, big, (int)f, was, atomic_flag_test_and_set(&flag));'
    for machine in --emulate --native --headless; do
        "$TESSERA" run game $machine --headless --frames 3 2>log
        has '^18 3 -2 2 01$' log
    done
}

# stops_everywhere STATEMENT PATTERN
stops_everywhere() {
    local machine
    with_library "$1"
    for machine in --emulate --native; do
        refuses 1 "$2" "$TESSERA" run game $machine --headless --frames 4
    done
}

test_a_division_by_zero_names_its_line() {
    local statement
    for statement in 'zero = 7 / zero;' 'zero = 7U % zero;' 'zero = 7LL / zero;' \
        'int none = 0; zero = 1 / none;' 'zero = INT32_MIN / (zero - 1);' \
        'zero = INT64_MIN % (zero - 1);'; do
        stops_everywhere "$statement" 'game.c:5\)?: division by zero'
    done
    stops_everywhere 'zero = div(1, zero).quot;' 'division by zero'
    # The two checks must not be merged.
    with_library $'static volatile int one = 1; one = 5 / one;\n zero = 5 / zero;\n one = 5 / one;'
    refuses 1 'game.c:6\): division by zero' "$TESSERA" run game --headless --frames 4
}

test_signed_numbers_wrap_everywhere() {
    stops_everywhere 'int most = INT32_MAX - zero; ts_stop("wraps %d", most + 1 < most);' '^wraps 1$'
}

test_assert_abort_and_exit_stop_the_game() {
    stops_everywhere 'assert(zero == 1);' '^game.c:5: assertion failed: zero == 1$'
    stops_everywhere 'abort();' '^abort\(\) was called$'
    stops_everywhere 'exit(3);' '^exit\(3\) was called$'
}

cross_nm() {
    "$(sed -n 's/^riscv: //p' "$KIT/toolchain")nm" "$@"
}

test_every_part_of_the_library_links() {
    tiny_game game ''
    TESSERA_CFLAGS=$(cross_nm --defined-only --extern-only "$KIT/console/c-library.a" |
        awk 'NF == 3 { print "-Wl,--undefined=" $3 }' | xargs) "$TESSERA" build game --quiet
    cross_nm game/build/game.elf >names
    has ' tgammaf$' names
}

test_a_game_pays_only_for_what_it_calls() {
    with_library 'printf("%5d%%\n", zero);'
    "$TESSERA" build game --quiet
    cross_nm --defined-only game/build/game.elf >names
    has ' printf$' names
    lacks 'format_float|strerror|malloc|qsort|df3' names
}

test_the_rare_formats_are_there_when_they_are_used() {
    with_library 'printf("%.1f\n", 1.5);'
    "$TESSERA" run game --emulate --headless --frames 3 2>log
    has '^1.5$' log
    with_library 'char f[9]; snprintf(f, 9, "%%.%df\n", 2); printf(f, 1.5); errno = EDOM; printf("%m\n");'
    "$TESSERA" run game --emulate --headless --frames 3 2>log
    has '^1.50$' log
    has '^Mathematics argument' log
    with_library 'char f[] = {37, 102 + zero, 0}; printf(f, 1.5);'
    refuses 1 '%f is left out of this game' "$TESSERA" run game --emulate --headless --frames 3
}

test_a_game_may_bring_its_own_functions() {
    tiny_game game 'int rand(void), exit(void), snprintf(void), strcpy(void); ts_log("%d", rand() + exit() + snprintf() + strcpy());'
    printf 'int %s(void) { return 2; }\n' rand exit snprintf strcpy >game/own.c
    "$TESSERA" run game --emulate --headless --frames 3 2>log
    has '^8$' log
}

test_a_variable_for_each_thread_is_an_ordinary_one() {
    tiny_game game 'static _Thread_local int a = 3; static __thread int b; ts_log("%d", ++a + ++b);'
    "$TESSERA" run game --emulate --headless --frames 3 2>log
    has '^5$' log
}

test_the_usual_extras_of_small_machines_are_there() {
    with_library 'char b[9]; ts_log("%s %s", strupr(itoa(171 + zero, b, 16)), index("a=b", 61));'
    TESSERA_CFLAGS+=' -include string.h'
    "$TESSERA" run game --emulate --headless --frames 3 2>log
    has '^AB =b$' log
}

run_tests "$@"
