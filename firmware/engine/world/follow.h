// A camera that follows something. It stays inside the map, and centres one that is too small.
#ifndef TESSERA_ENGINE_FOLLOW_H
#define TESSERA_ENGINE_FOLLOW_H

void follow_reset(void);
void follow_set_aside(void);
void follow_bring_back(void);

#endif
