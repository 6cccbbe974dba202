// Live reload: notices that a game's files have changed, and builds it again in the background.
#ifndef TESSERA_RUNNER_WATCH_H
#define TESSERA_RUNNER_WATCH_H

#include "sim/sim.h"

typedef struct game_watch game_watch;

// The game in `folder` has just been built in `built`, which must outlast the watch.
game_watch *watch_start(const char *folder, const char *built, bool native);

// Never waits. The result and the message are those of sim_program's `poll`.
sim_change watch_poll(game_watch *watch, char *message, size_t size);

// Lets a build that is under way finish, and frees the watch.
void watch_stop(game_watch *watch);

#endif
