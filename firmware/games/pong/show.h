// What the ball and the paddles look and sound like.
#ifndef PONG_SHOW_H
#define PONG_SHOW_H

#include "court.h"

void show_init(void);
void show_event(const court *c, ball_event event);
void show_paddles(const court *c);
void show_ball(const court *c);
void show_firework(const court *c, int side); // somewhere in that half

#endif
