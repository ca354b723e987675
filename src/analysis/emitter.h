/* Tries to prove that a pattern is a gun, a puffer or a rake.
 *
 * All three come back whole after a period, moved or not, with something extra: the oldest piece of
 * their output, at the far end of the stream. If that is periodic and falls behind, it happens
 * again. The first periods are checked cell by cell, until the extra is too far off to matter. */
#ifndef TLIFE_ANALYSIS_EMITTER_H
#define TLIFE_ANALYSIS_EMITTER_H

#include "analysis/parts.h"

/* Start with zeros. */
typedef struct Emitter {
    bool found; /* There is something to prove, and then a verdict. */
    Verdict verdict;
    Motion motion; /* Its envelope is not set. */
    bool litters;  /* Some of the output stays where it is. */

    Pattern *cells, *extra, *actual;
    Parts parts; /* Of the extra. */
    Count last;  /* How many periods to check; 0 until the parts are known. */
    Count checked;
    Trial whole, output;
} Emitter;

/* Looks for `mark` within the trial, which is in a universe without edges. */
Status emitter_look(Study *study, Emitter *emitter, Mark *mark, Trial *trial);
Status emitter_step(Study *study, Emitter *emitter);

/* Leaves zeros. */
void emitter_free(Study *study, Emitter *emitter);

#endif
