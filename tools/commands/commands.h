// The commands of `tessera`. Each returns its exit status; main.c has their options and help.
#ifndef TESSERA_COMMANDS_COMMANDS_H
#define TESSERA_COMMANDS_COMMANDS_H

#include "tools/commands/arguments.h"

int command_new(const arguments *given);
int command_build(const arguments *given);
int command_run(const arguments *given);
int command_view(const arguments *given);
int command_play(const arguments *given);
int command_test(const arguments *given);
int command_flash(const arguments *given);

#endif
