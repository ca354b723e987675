/* The suites of the command line's tests. */
#include "suites.h"

SuiteMaker *const test_suites[] = {settings_suite, arguments_suite, batch_suite, NULL};
