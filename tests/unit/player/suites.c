/* The suites of the player's tests. */
#include "suites.h"

SuiteMaker *const test_suites[] = {view_suite, edit_suite,   time_suite, dialog_suite,
                                   file_suite, ordeal_suite, NULL};
