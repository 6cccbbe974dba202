// What the compiler calls for _Atomic variables, as the CPU has no atomic instructions. With one
// thread and no interrupts, plain ones serve. The last arguments, memory orders, are not needed.
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define QUOTED(words) #words
#define TEXT_OF(macro) QUOTED(macro)

// These names are built into the compiler, so C can define them only under others.
#define ROUTINE(type, name, ...)                                                                   \
    type plain_##name(__VA_ARGS__) __asm__(TEXT_OF(__USER_LABEL_PREFIX__) "__atomic_" #name);      \
    __attribute__((weak)) type plain_##name(__VA_ARGS__)

// NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type
#define CHANGE(type, name, result)                                                                 \
    ROUTINE(type, name, type *at, type value) {                                                    \
        type old = *at;                                                                            \
        *at = (type)(result);                                                                      \
        return old;                                                                                \
    }

#define FOR_SIZE(bytes, type)                                                                      \
    CHANGE(type, exchange_##bytes, value)                                                          \
    CHANGE(type, fetch_add_##bytes, old + value)                                                   \
    CHANGE(type, fetch_sub_##bytes, old - value)                                                   \
    CHANGE(type, fetch_and_##bytes, old &value)                                                    \
    CHANGE(type, fetch_or_##bytes, old | value)                                                    \
    CHANGE(type, fetch_xor_##bytes, old ^ value)                                                   \
    CHANGE(type, fetch_nand_##bytes, ~(old & value))                                               \
    ROUTINE(type, load_##bytes, const type *at) {                                                  \
        return *at;                                                                                \
    }                                                                                              \
    ROUTINE(void, store_##bytes, type *at, type value) {                                           \
        *at = value;                                                                               \
    }                                                                                              \
    ROUTINE(bool, compare_exchange_##bytes, type *at, type *expected, type value) {                \
        return plain_compare_exchange(bytes, at, expected, &value);                                \
    }
// NOLINTEND(bugprone-macro-parentheses)

ROUTINE(void, load, size_t size, const void *at, void *result) {
    memcpy(result, at, size);
}

ROUTINE(void, store, size_t size, void *at, const void *value) {
    memcpy(at, value, size);
}

ROUTINE(void, exchange, size_t size, uint8_t *at, const uint8_t *value, uint8_t *result) {
    for (size_t i = 0; i < size; i++) { // `value` may be `result`
        uint8_t old = at[i];
        at[i] = value[i];
        result[i] = old;
    }
}

ROUTINE(bool, compare_exchange, size_t size, void *at, void *expected, const void *value) {
    bool same = memcmp(at, expected, size) == 0;
    memcpy(same ? at : expected, same ? value : at, size);
    return same;
}

ROUTINE(bool, test_and_set, bool *at) {
    bool old = *at;
    *at = true;
    return old;
}

ROUTINE(bool, is_lock_free, void) {
    return true;
}

// A host asks for this after arithmetic on a float. The console has no such exceptions.
ROUTINE(void, feraiseexcept, void) {}

FOR_SIZE(1, uint8_t)
FOR_SIZE(2, uint16_t)
FOR_SIZE(4, uint32_t)
FOR_SIZE(8, uint64_t)
