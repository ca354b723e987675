/* The suites of the core's tests. */
#include "suites.h"

SuiteMaker *const test_suites[] = {text_suite, laws_suite, pattern_suite, soup_suite, NULL};
