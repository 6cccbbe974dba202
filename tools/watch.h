// Live reload: notices that a game's files have changed, and builds it again in the background.
#ifndef TESSERA_TOOLS_WATCH_H
#define TESSERA_TOOLS_WATCH_H

#include <sys/types.h>

#include "common/list.h"
#include "sim/sim.h"

typedef struct {
    string_list command;
    const char *inputs, *rom, *module, *log;
    pid_t builder;       // 0 unless a build is under way
    int64_t products;    // the dates of the running ROM and module, summed
    int64_t retry_after; // set by a build that failed before it could list its inputs
    bool failed;         // the last build did
} game_watch;

// The game in `folder` has just been built in `built`.
void watch_start(game_watch *watch, const char *folder, const char *built, bool native);

// Never waits. The result and the message are those of sim_program's `poll`.
sim_change watch_poll(game_watch *watch, char *message, size_t size);

// Lets a build that is under way finish.
void watch_stop(game_watch *watch);

#endif
