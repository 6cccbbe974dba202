// What the launcher draws over a page's picture. `age` counts the updates since the page arrived.
#ifndef LAUNCHER_OVERLAY_H
#define LAUNCHER_OVERLAY_H

void overlay_home(int age, int game_count);
void overlay_game(int age, const char *title, int index, int game_count);
void overlay_refusal(const char *reason); // it completes "The ROM ..."

#endif
