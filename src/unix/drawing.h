/* Turns the options of a request, or the player's settings, into a picture. */
#ifndef TLIFE_UNIX_DRAWING_H
#define TLIFE_UNIX_DRAWING_H

#include "cli/request.h"

/* Refuses, as wrong usage, an output that does not suit the other options or the terminal. It may
 * print a warning. */
Status drawing_check(Program *program, const Request *request, Message *message);

/* The program's `draw`. */
Status drawing_write(Program *program, const Request *request, const Moment *moment,
                     Message *message);

/* The platform's `save_picture`. */
Status drawing_save(const Storage *storage, const EngineTable *engines, const char *path,
                    const Settings *settings, const Moment *moment, Message *message);

#endif
