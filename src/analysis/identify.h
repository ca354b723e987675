/* What the plain and the full identification share. */
#ifndef TLIFE_ANALYSIS_IDENTIFY_H
#define TLIFE_ANALYSIS_IDENTIFY_H

#include "analysis/recurrence.h"

enum { IDENTIFY_LIMIT = 10000 };

/* The run in which analyst_identify searches. It starts at 0, and gains at most one generation in a
 * step. Once the answer is given, the caller may run it on. */
Trial *identify_trial(Analysis *analysis);

/* Adds the `displacement` and `speed` lines of something that moves. */
void identify_report_flight(Buffer *report, const Motion *motion);

#endif
