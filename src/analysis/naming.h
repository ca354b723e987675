/* Works out the canonical apgcode of a periodic pattern, a phase at a time. */
#ifndef TLIFE_ANALYSIS_NAMING_H
#define TLIFE_ANALYSIS_NAMING_H

#include "analysis/recurrence.h"

/* Start with zeros. */
typedef struct Naming {
    bool finished;
    Buffer code; /* Once finished. */

    Buffer strips;
    Count period;
    Count phase;
    Trial trial;
    Pattern *cells;
} Naming;

/* Starts, or starts again. A pattern that is very large, reaches a joined edge or runs under B0
 * gets a code without its cells, as large ones do in Catagolue: ov_p30. */
Status naming_start(Study *study, Naming *naming, Pattern *pattern, const Laws *laws,
                    const Motion *motion);
Status naming_step(Study *study, Naming *naming);
void naming_free(Naming *naming);

#endif
