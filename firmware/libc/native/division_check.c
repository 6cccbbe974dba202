// Games are compiled with a check before each division. On the console a failed check is an
// `ebreak`, whose line the simulator looks up. Here the compiler hands over the line itself.
#include <string.h>

#include "tessera.h"

typedef struct {
    const char *file;
    unsigned line, column;
} source_place;

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler calls them by these names
_Noreturn void __ubsan_handle_divrem_overflow(const source_place *place) {
    const char *slash = strrchr(place->file, '/');
    ts_stop("%s:%u: division by zero (or of INT_MIN by -1)", slash ? slash + 1 : place->file,
            place->line);
}

// Newer versions of clang also report the sums that wrap, and then go on with the wrapped result.
void __ubsan_handle_add_overflow(void) {}

void __ubsan_handle_sub_overflow(void) {}

void __ubsan_handle_mul_overflow(void) {}

void __ubsan_handle_negate_overflow(void) {}
// NOLINTEND(bugprone-reserved-identifier)
