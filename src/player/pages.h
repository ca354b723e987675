/* The lists that come from the table of commands, and the reports of analyses. */
#ifndef TLIFE_PLAYER_PAGES_H
#define TLIFE_PLAYER_PAGES_H

#include "player/model.h"

Status pages_menu(Player *player);
Status pages_help(Player *player);

/* Shows the `key: value` lines that batch mode prints. */
Status pages_report(Player *player, Question question, const char *report);

#endif
