// Notices two different games that would use the same saves, because they have the same name and
// the same id or none. From their ROMs alone they could be two builds of one game. So this keeps a
// note of which game last saved under each name, and looks whether that one is still there.
//
// The notes are in the user's state folder. Losing them loses only the warning.
#ifndef TESSERA_TOOLS_NAMESAKES_H
#define TESSERA_TOOLS_NAMESAKES_H

#include "tools/bundle.h"

// Warns if a namesake has saved in this file. `saved` says that this game just has, and then what
// the namesake left is kept in a copy.
void namesakes_check(const char *save_path, const bundle_rom *game, bool saved);

// Warns if a namesake has been put on a board of this kind. `written` says that this game just was.
void namesakes_check_board(const char *board, const bundle_rom *game, bool written);

#endif
