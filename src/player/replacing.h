/* Whatever takes the place of the pattern: a file, a recovery, the pattern as loaded, or nothing.
 *
 * Each asks first if there are unsaved edits, and each can be undone. */
#ifndef TLIFE_PLAYER_REPLACING_H
#define TLIFE_PLAYER_REPLACING_H

#include "player/model.h"

Status replacing_open(Player *player, const char *name, bool from_library);
Status replacing_revert(Player *player);
Status replacing_clear(Player *player);
Status replacing_offer_recovery(Player *player, const char *file, const char *original);

#endif
