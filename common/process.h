// Other programs, run without a shell. `argv` ends with a null pointer, and its first item is
// looked for on the PATH.
#ifndef TESSERA_COMMON_PROCESS_H
#define TESSERA_COMMON_PROCESS_H

#include <sys/types.h>

#include "common/buffer.h"

// A status is the program's exit status, 128 plus the signal that ended it, or this, once a
// message has said why.
enum { PROCESS_NOT_STARTED = -1 };

// Runs a program to its end and returns its status. With `output`, its standard output is added
// to that buffer.
int process_run(char *const argv[], buffer *output);

// The same in two steps, so that several programs can run at once. Both outputs go to a file.
pid_t process_start_logged(char *const argv[], const char *log);
int process_wait(pid_t child);

// Like process_wait(), but false at once if the program is still running.
bool process_has_ended(pid_t child, int *status);

#endif
