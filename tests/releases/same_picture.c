// Says whether two screenshots show the same picture, however each is compressed.
// Usage: same_picture EXPECTED ACTUAL
#include <glib.h>
#include <stdio.h>

#include "tools/commands/golden.h"

int main(int argc, char **argv) {
    g_autofree char *fault = argc == 3 ? golden_compare(argv[1], argv[2], "difference.png")
                                       : g_strdup("give two pictures");
    if (fault) {
        fprintf(stderr, "%s\n", fault);
    }
    return fault != NULL;
}
