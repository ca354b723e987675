/* The stage's screen. */
#ifndef TLIFE_TESTS_PLAYER_SCREEN_H
#define TLIFE_TESTS_PLAYER_SCREEN_H

#include "stage.h"

extern Canvas screen_canvas;

/* Draws what the stage's frame says is damaged. */
void screen_update(void);

#endif
