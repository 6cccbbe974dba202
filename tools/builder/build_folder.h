// The folder that a game is built in: taking it, so that a build replaces only what builds made.
#ifndef TESSERA_BUILDER_BUILD_FOLDER_H
#define TESSERA_BUILDER_BUILD_FOLDER_H

// Makes or checks the folder, and waits for any other build in it, such as a live reload. Closing
// the result lets go. It is negative if the folder was refused, which has been explained.
int build_folder_take(const char *into, const char *game);

#endif
