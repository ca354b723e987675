/* The lines of --info and of --list. */
#ifndef TLIFE_CLI_REPORT_H
#define TLIFE_CLI_REPORT_H

#include "cli/console.h"

void report_info(Console *console, Universe *universe, const Notes *notes, Milliseconds elapsed);

Status report_library(Console *console);

#endif
