/* What every analysis is made of: small steps that spend a budget, and universes to try things in.
 *
 * A step does a bounded piece of work and keeps all it holds in a struct that can be freed at any
 * time. After a failure an analysis is only closed, so no step needs to clean up. */
#ifndef TLIFE_ANALYSIS_STUDY_H
#define TLIFE_ANALYSIS_STUDY_H

#include "analysis/analysis.h"

typedef struct Study Study;

typedef struct StudyClass {
    size_t size; /* Of the struct that starts with the Study. It starts as zeros. */
    Count default_limit;
    Status (*step)(Study *study);
    void (*free)(Study *study);
} StudyClass;

struct Study {
    Analysis analysis;
    const StudyClass *class;
    Store *store;
    Memory *memory;
    const EngineTable *engines;
    Moment start; /* Its cells are within its edges. */
    Count limit;
    bool limit_given;
    Work budget; /* These two are for the current slice. */
    Message *message;
};

Status study_open(const StudyClass *class, Store *store, const EngineTable *engines,
                  const Moment *moment, Count limit, Analysis **analysis, Message *message);
Status study_advance(Analysis *analysis, Work budget, Message *message);
void study_close(Analysis *analysis);

/* Does one step of another study, from this one's budget. */
Status study_delegate(Study *study, Analysis *analysis);

/* Takes the cost of handling so many cells from the budget. */
void study_charge(Study *study, Count cells);

/* Ends the study, once the report is written. */
Status study_finish(Study *study, bool answered);

/* A universe, and the measure of its current generation. Start with zeros. */
typedef struct Trial {
    Universe *universe;
    Count generation;
    Count population;
    Rect bounds;
} Trial;

/* Starts, or starts again, at generation 0. */
Status trial_start(Study *study, Trial *trial, Pattern *pattern, const Laws *laws);

/* Moves towards `target`. It may stop short when the budget is spent. */
Status trial_advance(Study *study, Trial *trial, Count target);

/* Whether a run of the study's pattern has exploded, in generations that nobody asked for by
 * number. Going on could take hours. */
bool trial_is_hopeless(const Study *study, const Trial *trial);

Status trial_pattern(Study *study, Trial *trial, Pattern **pattern);
void trial_free(Trial *trial);

#endif
