/* The player on the ST's screen, keyboard and mouse. */
#ifndef TLIFE_ATARI_PLAY_H
#define TLIFE_ATARI_PLAY_H

#include "cli/program.h"

/* The `play` of a Program. */
Status play(Program *program, PlayerSetup *setup, Message *message);

#endif
