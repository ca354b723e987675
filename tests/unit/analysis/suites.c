/* The suites of the analyses' tests. */
#include "suites.h"

SuiteMaker *const test_suites[] = {identify_suite, puffer_suite, settle_suite,
                                   census_suite,   study_suite,  NULL};
