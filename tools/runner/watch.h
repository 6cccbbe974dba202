// Live reload: notices that a game's files have changed, and builds it again in the background.
#ifndef TESSERA_TOOLS_WATCH_H
#define TESSERA_TOOLS_WATCH_H

#include <stdio.h>
#include <sys/types.h>

#include "common/list.h"
#include "sim/sim.h"

typedef struct {
    string_list command;
    const char *inputs, *rom, *module;
    FILE *log;           // it has no name, as the build folder may be deleted at any time
    pid_t builder;       // 0 unless a build is under way
    int64_t started;     // when it began
    char *products;      // digests of the running ROM and module
    char *failure;       // what the last build said, if it failed
    int64_t retry_after; // a failure may end with no change to a file that the build knew of
} game_watch;

// The game in `folder` has just been built in `built`.
void watch_start(game_watch *watch, const char *folder, const char *built, bool native);

// Never waits. The result and the message are those of sim_program's `poll`.
sim_change watch_poll(game_watch *watch, char *message, size_t size);

// Lets a build that is under way finish.
void watch_stop(game_watch *watch);

#endif
