// Says in a game author's terms what the compiler or the linker has just complained of.
#ifndef TESSERA_BUILDER_HINTS_H
#define TESSERA_BUILDER_HINTS_H

// Prints a line for each well-known mistake that shows in their messages.
void hints_print(const char *messages);

#endif
