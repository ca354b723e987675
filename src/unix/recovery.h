/* Keeps unsaved edits when the player is cut off, and finds them at the next start.
 *
 * Each recovery is a folder of its own in $XDG_STATE_HOME/tlife. It holds the universe, and a file
 * with the path that the universe came from. A player locks the folder that it is writing or
 * offering, so two at once leave each other's alone. */
#ifndef TLIFE_UNIX_RECOVERY_H
#define TLIFE_UNIX_RECOVERY_H

#include <limits.h>

#include "player/player.h"

/* Start with zeroes. */
typedef struct Recovery {
    bool held;
    int folder;            /* The descriptor that has the lock. */
    char file[PATH_MAX];   /* The universe. */
    char origin[PATH_MAX]; /* Empty if it came from no file. */
} Recovery;

/* Takes hold of the newest one that no other player has. Returns false if there is none. */
bool recovery_find(Recovery *recovery);

/* Writes the player's universe to a new one, and holds that. */
Status recovery_save(Recovery *recovery, Player *player, const Storage *storage, Message *message);

/* Each lets go of it, if it is held. */
void recovery_keep(Recovery *recovery);
void recovery_remove(Recovery *recovery);

#endif
