/* The suites of the player's tests. */
#ifndef TLIFE_TESTS_PLAYER_SUITES_H
#define TLIFE_TESTS_PLAYER_SUITES_H

#include "stage.h"

SuiteMaker dialog_suite, edit_suite, file_suite, ordeal_suite, time_suite, view_suite;

#endif
