/* "Did you mean", for a pattern that was not found. */
#ifndef TLIFE_CLI_SUGGEST_H
#define TLIFE_CLI_SUGGEST_H

#include "cli/program.h"

/* Adds to the message the option or the library's file that `name` resembles, if there is one. */
void suggest_pattern(const Program *program, const char *name, Message *message);

#endif
