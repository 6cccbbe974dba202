// Runs tests of the public RISC-V suites on the RTL's CPU, in step with the emulator's, and reports
// on each. Usage: run_suite NAME.text...   Each has its data in NAME.data; see suites/suite.ld.
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "common/file.h"
#include "hal/registers.h"
#include "tests/cpu/duet.h"
#include "tests/cpu/suites/verdict.h"

enum { MOST_INSTRUCTIONS = 1000000 };

static uint32_t word_of(void *context, uint32_t offset) {
    const GString *bytes = context;
    uint32_t word = 0;
    if (offset < bytes->len) {
        memcpy(&word, bytes->str + offset, MIN(sizeof word, bytes->len - offset));
    }
    return word;
}

// Returns what went wrong, or null.
static const char *run(duet *both, GString *text, GString *data, uint32_t cache_size) {
    for (uint32_t offset = 0; offset < data->len; offset += 4) {
        duet_put_word(both, MAP_RAM + offset, word_of(data, offset));
    }
    // The architecture tests begin after some zeros.
    uint32_t entry = MAP_FLASH;
    while (word_of(text, entry - MAP_FLASH) == 0 && entry - MAP_FLASH < text->len) {
        entry += 4;
    }
    const duet_state state =
        duet_run(both, (duet_start){.entry = entry, .cache_size = cache_size}, MOST_INSTRUCTIONS);
    if (state == DUET_DIFFERED) {
        return duet_difference(both);
    }
    return duet_counted(both)->last_written == VERDICT_PASSED ? NULL : "it did not pass";
}

int main(int argc, char **argv) {
    int failed = 0;
    for (int i = 1; i < argc; i++) {
        g_autofree char *name = g_strndup(argv[i], strlen(argv[i]) - strlen(".text"));
        g_autofree char *data_path = g_strconcat(name, ".data", NULL);
        g_autoptr(GString) text = file_read(argv[i], MAP_FLASH_SIZE);
        g_autoptr(GString) data = file_read(data_path, 48 << 10);
        duet *both = duet_open((uint32_t)i, word_of, text);
        const char *why = "it cannot be read";
        if (text && data) {
            why = run(both, text, data, SYS_CACHE_SIZE_KIB_4 + (uint32_t)i % 3);
        }
        printf("%sok - %s%s%s\n", why ? "not " : "", name, why ? ": " : "", why ? why : "");
        failed += why != NULL;
        duet_close(both);
    }
    return failed != 0;
}
