/* What every analysis is made of: small steps that spend a budget, and universes to try things in.
 *
 * A step does a bounded piece of work and keeps all it holds in a struct that can be freed at any
 * time. After a failure an analysis is only closed, so no step needs to clean up. */
#ifndef TLIFE_ANALYSIS_JOB_H
#define TLIFE_ANALYSIS_JOB_H

#include "analysis/analysis.h"

typedef struct Job Job;

typedef struct JobClass {
    size_t size; /* Of the struct that starts with the Job. It starts as zeros. */
    Count default_limit;
    Status (*step)(Job *job);
    void (*free)(Job *job);
} JobClass;

struct Job {
    Analysis analysis;
    const JobClass *class;
    Store *store;
    Memory *memory;
    const EngineTable *engines;
    Moment start; /* Its cells are within its edges. */
    Count limit;
    bool limit_given;
    Work budget; /* These two are for the current slice. */
    Message *message;
};

Status job_open(const JobClass *class, Store *store, const EngineTable *engines,
                const Moment *moment, Count limit, Analysis **analysis, Message *message);
Status job_advance(Analysis *analysis, Work budget, Message *message);
void job_close(Analysis *analysis);

/* Takes the cost of handling so many cells from the budget. */
void job_charge(Job *job, Count cells);

/* Ends the job, once the report is written. */
Status job_finish(Job *job, bool answered);

/* A universe, and the measure of its current generation. Start with zeros. */
typedef struct Trial {
    Universe *universe;
    Count generation;
    Count population;
    Rect bounds;
} Trial;

/* Starts, or starts again, at generation 0. */
Status trial_start(Job *job, Trial *trial, Pattern *pattern, const Laws *laws);

/* Moves towards `target`. It may stop short when the budget is spent. */
Status trial_advance(Job *job, Trial *trial, Count target);

/* Whether a run of the job's pattern has exploded, in generations that nobody asked for by number.
 * Going on could take hours. */
bool trial_is_hopeless(const Job *job, const Trial *trial);

Status trial_pattern(Job *job, Trial *trial, Pattern **pattern);
void trial_free(Trial *trial);

/* The population of a pattern, or COUNT_MAX if it is more. */
Count count_cells(const Pattern *pattern);

#endif
