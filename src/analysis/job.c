/* Runs the steps of an analysis until a budget is spent. */
#include "analysis/job.h"

enum { WORK_A_STEP = 200, WORK_A_CELL = 8, CELLS_A_START = 1000, SHORT_STRIDE = 16 };
enum { EXPLOSION_CELLS = 500000, EXPLOSION_GROWTH = 16 };

Status job_open(const JobClass *class, Store *store, const EngineTable *engines,
                const Moment *moment, Count limit, Analysis **analysis, Message *message)
{
    message_clear(message);
    TRY(laws_check(&moment->laws, message));
    Memory *const memory = store_memory(store);
    Job *const job = memory_allocate(memory, class->size);
    if (job == NULL) {
        return message_complete(message, STATUS_NO_MEMORY);
    }
    job->analysis.report.memory = memory;
    job->class = class;
    job->store = store;
    job->memory = memory;
    job->engines = engines;
    job->start = *moment;
    job->limit_given = limit != 0;
    /* A proof may run some way past the limit. */
    job->limit = limit == 0                     ? class->default_limit
                 : limit > GENERATION_LIMIT / 4 ? GENERATION_LIMIT / 4
                                                : limit;
    pattern_retain(job->start.pattern);
    const Rect area = edges_area(&moment->laws.edges);
    const Status status = moment->laws.edges.kind == EDGES_NONE
                              ? STATUS_OK
                              : pattern_clip(&job->start.pattern, &area);
    if (status != STATUS_OK) {
        job_close(&job->analysis);
        return message_complete(message, status);
    }
    *analysis = &job->analysis;
    return STATUS_OK;
}

Status job_advance(Analysis *analysis, Work budget, Message *message)
{
    Job *const job = (Job *)analysis;
    Status status = STATUS_OK;
    message_clear(message);
    job->message = message;
    job->budget = budget > 0 ? budget : 1;
    while (status == STATUS_OK && !analysis->finished && job->budget > 0) {
        status = job->class->step(job);
        job_charge(job, 0);
    }
    return message_complete(message, status);
}

void job_close(Analysis *analysis)
{
    Job *const job = (Job *)analysis;
    if (job != NULL) {
        job->class->free(job);
        pattern_release(job->start.pattern);
        pattern_release(analysis->result.pattern);
        buffer_free(&analysis->report);
        memory_free(job->memory, job);
    }
}

void job_charge(Job *job, Count cells)
{
    const bool affordable =
        job->budget > WORK_A_STEP && cells < (job->budget - WORK_A_STEP) / WORK_A_CELL;
    job->budget = affordable ? job->budget - WORK_A_STEP - cells * WORK_A_CELL : 0;
}

Status job_finish(Job *job, bool answered)
{
    TRY(job->analysis.report.status);
    job->analysis.finished = true;
    job->analysis.answered = answered;
    return STATUS_OK;
}

static void take_measure(Job *job, Trial *trial)
{
    Measure measure;
    universe_measure(trial->universe, &measure);
    trial->generation = universe_generation(trial->universe);
    trial->population = population_clamp(&measure.population);
    trial->bounds = measure.bounds;
    job_charge(job, trial->population);
}

Status trial_start(Job *job, Trial *trial, Pattern *pattern, const Laws *laws)
{
    if (trial->universe == NULL) {
        TRY(universe_open(job->store, job->engines, &trial->universe));
    }
    TRY(universe_set(trial->universe, &(Moment){pattern, *laws, 0}, job->message));
    take_measure(job, trial);
    job_charge(job, CELLS_A_START);
    return STATUS_OK;
}

Status trial_advance(Job *job, Trial *trial, Count target)
{
    const Count from = trial->generation;
    TRY(universe_advance(trial->universe, target, job->budget, job->message));
    take_measure(job, trial);
    /* The universe does not say what it spent, so a long stride counts as the rest of the slice. */
    if (trial->generation < target || target - from > SHORT_STRIDE) {
        job->budget = 0;
    }
    for (Count generation = from + 1; generation < target && job->budget > 0; generation++) {
        job_charge(job, trial->population);
    }
    return STATUS_OK;
}

bool trial_is_hopeless(const Job *job, const Trial *trial)
{
    return trial->population > EXPLOSION_CELLS &&
           trial->population / EXPLOSION_GROWTH > count_cells(job->start.pattern) &&
           (!job->limit_given || trial->generation > job->limit);
}

Status trial_pattern(Job *job, Trial *trial, Pattern **pattern)
{
    job_charge(job, trial->population);
    return universe_pattern(trial->universe, pattern);
}

void trial_free(Trial *trial)
{
    universe_close(trial->universe);
    trial->universe = NULL;
}

Count count_cells(const Pattern *pattern)
{
    Measure measure;
    pattern_measure(pattern, &measure);
    return population_clamp(&measure.population);
}
