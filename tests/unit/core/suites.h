/* The suites of the core's tests. */
#ifndef TLIFE_TESTS_CORE_SUITES_H
#define TLIFE_TESTS_CORE_SUITES_H

#include "support/support.h"

SuiteMaker laws_suite, pattern_suite, soup_suite, text_suite;

#endif
