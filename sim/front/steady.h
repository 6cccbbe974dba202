// Time for pacing and measuring, which a change to the computer's date does not disturb.
#ifndef TESSERA_FRONT_STEADY_H
#define TESSERA_FRONT_STEADY_H

#include <glib.h>

static inline double steady_seconds(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

#endif
