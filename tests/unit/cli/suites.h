/* The suites of the command line's tests. */
#ifndef TLIFE_TESTS_CLI_SUITES_H
#define TLIFE_TESTS_CLI_SUITES_H

#include "support/support.h"

SuiteMaker arguments_suite, batch_suite, settings_suite;

#endif
