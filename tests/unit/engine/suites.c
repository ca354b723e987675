/* The suites of the engines' tests that also run with the ST's widths, and on the 68000. */
#include "suites.h"

SuiteMaker *const test_suites[] = {portable_suite, tile_rows_suite, universe_suite, NULL};
