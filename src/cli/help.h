/* The text of --help. */
#ifndef TLIFE_CLI_HELP_H
#define TLIFE_CLI_HELP_H

#include "cli/console.h"

/* Lists the options that the program offers, wrapped to its width. */
void help_print(Console *console);

#endif
