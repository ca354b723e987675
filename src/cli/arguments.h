/* Reading a command line where there is no getopt, and where the desktop types it in capitals. */
#ifndef TLIFE_CLI_ARGUMENTS_H
#define TLIFE_CLI_ARGUMENTS_H

#include "cli/request.h"

/* Splits `line` in place at blanks outside double quotes, and reads the words into an initialised
 * request by GNU conventions, in either case. It ends with request_check. */
Status arguments_parse(Request *request, const Program *program, char *line, Message *message);

#endif
