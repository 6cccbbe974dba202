#include "common/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): POSIX has it in no header

static pid_t spawn(char *const argv[], const posix_spawn_file_actions_t *actions) {
    pid_t child;
    fflush(stdout);
    int error = posix_spawnp(&child, argv[0], actions, NULL, argv, environ);
    if (!error) {
        return child;
    }
    report_error("cannot run %s: %s%s", argv[0], strerror(error),
                 error == ENOENT ? "; install it, or add its folder to PATH" : "");
    return PROCESS_NOT_STARTED;
}

pid_t process_start_logged(char *const argv[], const char *log) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                     0666);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = spawn(argv, &actions);
    posix_spawn_file_actions_destroy(&actions);
    return child;
}

static bool reap(pid_t child, int options, int *status) {
    *status = PROCESS_NOT_STARTED;
    if (child == PROCESS_NOT_STARTED) {
        return true;
    }
    int how;
    pid_t ended;
    do {
        ended = waitpid(child, &how, options);
    } while (ended < 0 && errno == EINTR);
    if (ended < 0) {
        report_error("lost track of process %ld: %s", (long)child, strerror(errno));
    }
    if (ended > 0) {
        *status = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
    }
    return ended != 0;
}

int process_wait(pid_t child) {
    int status;
    reap(child, 0, &status);
    return status;
}

bool process_has_ended(pid_t child, int *status) {
    return reap(child, WNOHANG, status);
}

int process_run(char *const argv[], buffer *output) {
    if (!output) {
        return process_wait(spawn(argv, NULL));
    }

    int ends[2];
    if (pipe(ends) != 0) {
        report_error("cannot run %s: %s", argv[0], strerror(errno));
        return PROCESS_NOT_STARTED;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addclose(&actions, ends[0]);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    pid_t child = spawn(argv, &actions);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    char block[4096];
    for (ssize_t size; (size = read(ends[0], block, sizeof block)) != 0;) {
        if (size > 0) {
            buffer_append(output, block, size);
        } else if (errno != EINTR) {
            break;
        }
    }
    close(ends[0]);
    return process_wait(child);
}
