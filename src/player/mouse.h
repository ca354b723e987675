/* The mouse in the field and on its scroll bars. */
#ifndef TLIFE_PLAYER_MOUSE_H
#define TLIFE_PLAYER_MOUSE_H

#include "player/model.h"

Status mouse_handle(Player *player, const Event *event);

#endif
