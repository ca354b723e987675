/* Brings the terminal into line with a grid, a slice at a time.
 *
 * curses works out the shortest sequences, but does not write to the terminal: they are caught and
 * queued on the link, which can then count them and never has to wait. */
#ifndef TLIFE_UNIX_SCREEN_H
#define TLIFE_UNIX_SCREEN_H

#include "core/buffer.h"
#include "unix/grid.h"

typedef struct Screen {
    struct screen *curses;
    FILE *catcher; /* What curses takes for the terminal. */
    Buffer *output;
    Grid wanted; /* Draw here, and call screen_changed. */
    Grid sent;
    int32_t sweep; /* The slot after the last one sent, so that all get their turn. */
    bool behind;   /* Something has yet to be sent. */
    bool coloured; /* curses has been told to use colour. */
} Screen;

/* Loads the description that TERM names, and fills in `traits`. Start with zeroes, and close it
 * even after a failure. */
Status screen_open(Screen *screen, Buffer *output, Traits *traits, Message *message);
void screen_close(Screen *screen);

/* Blanks both grids at that size, and trusts nothing that is on the terminal. */
Status screen_reset(Screen *screen, int32_t columns, int32_t rows);

void screen_changed(Screen *screen);

/* Adds about `allowance` bytes to the output, the text and the cursor first. Those two may go on
 * to `leading_allowance`. Returns whether they have all been sent. */
bool screen_send(Screen *screen, int64_t allowance, int64_t leading_allowance);

#endif
