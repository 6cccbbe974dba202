#include "tools/child.h"

#include <errno.h>
#include <stdio.h>
#include <sys/wait.h>

#include "common/report.h"

GPid child_start(char **argv, int log) {
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    g_autoptr(GError) error = NULL;
    GPid child;
    fflush(stdout);
    if (g_spawn_async_with_fds(NULL, argv, NULL, flags, NULL, NULL, &child, -1, log, log, &error)) {
        return child;
    }
    if (error->code == G_SPAWN_ERROR_NOENT) {
        report_error("cannot find %s; install it, or add its folder to PATH", argv[0]);
    } else {
        report_error("cannot run %s: %s", argv[0], error->message);
    }
    return CHILD_NOT_STARTED;
}

static bool reap(GPid child, int options, int *status) {
    *status = CHILD_NOT_STARTED;
    if (child == CHILD_NOT_STARTED) {
        return true;
    }
    int how;
    pid_t ended;
    do {
        ended = waitpid(child, &how, options);
    } while (ended < 0 && errno == EINTR);
    if (ended < 0) {
        report_error("lost track of process %ld: %s", (long)child, g_strerror(errno));
    } else if (ended > 0) {
        *status = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
    }
    return ended != 0;
}

int child_wait(GPid child) {
    int status;
    reap(child, 0, &status);
    return status;
}

bool child_has_ended(GPid child, int *status) {
    return reap(child, WNOHANG, status);
}
