// The game's thread of control. A game never returns from its main loop, so it gets a stack of its
// own, and the front end and the game take turns. No second thread means no waking and waiting.
#ifndef TESSERA_NATIVE_FIBER_H
#define TESSERA_NATIVE_FIBER_H

// Abandons the last fiber. The next fiber_run() calls `entry`, which must not return.
void fiber_reset(void (*entry)(void));

enum { FIBER_YIELDED = 0, FIBER_HUNG = -1 };

// Runs the fiber until it yields, hangs for seconds, or crashes, in which case the result is the
// number of the signal.
int fiber_run(void);

// From within the fiber.
void fiber_yield(void);

#endif
