/* A generation kept for comparing later ones with, cell by cell, at little cost when they differ.
 */
#ifndef TLIFE_ANALYSIS_MARK_H
#define TLIFE_ANALYSIS_MARK_H

#include "analysis/job.h"

/* Start with zeros. */
typedef struct Mark {
    Pattern *cells;
    Count generation;
    Count population;
    Rect bounds;
    /* The square of the mark in which the last comparison failed. The next will most likely fail
     * there too, and an engine can show one square without building the whole pattern. */
    Point witness_corner;
    uint32_t witness[LEAF_SIDE];
} Mark;

Status mark_set(Job *job, Mark *mark, Trial *trial);
void mark_free(Mark *mark);

/* Finds whether all the cells of the mark, moved by `shift`, live in the trial. If they do,
 * `*extra` is replaced with the trial's other cells. The moved bounds must lie within the trial's.
 */
Status mark_find(Job *job, Mark *mark, Trial *trial, Point shift, bool *found, Pattern **extra);

#endif
