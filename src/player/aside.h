/* Runs patterns in a universe of their own, for pastes and previews. */
#ifndef TLIFE_PLAYER_ASIDE_H
#define TLIFE_PLAYER_ASIDE_H

#include "player/model.h"

/* Replaces `*cells` with what a script builds. A `glimpse` settles for what a moment's work shows.
 */
Status aside_build(Player *player, const Script *script, bool glimpse, Pattern **cells);

/* Advances `*cells` by the player's rule, without edges. */
Status aside_evolve(Player *player, Pattern **cells, Count generations);

#endif
