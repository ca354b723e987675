/* The dialogs for the rule and the edges. */
#ifndef TLIFE_PLAYER_LAWMAKING_H
#define TLIFE_PLAYER_LAWMAKING_H

#include "player/model.h"

Status lawmaking_rule(Player *player);
Status lawmaking_edges(Player *player);

#endif
