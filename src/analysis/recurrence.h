/* Runs a pattern a generation at a time until it comes back, in the same place or in another. */
#ifndef TLIFE_ANALYSIS_RECURRENCE_H
#define TLIFE_ANALYSIS_RECURRENCE_H

#include "analysis/axis.h"
#include "analysis/mark.h"

/* How a periodic pattern behaves. */
typedef struct Motion {
    Count period;
    Point shift;   /* In one period. */
    Rect envelope; /* Holds every generation of the first period. */
} Motion;

typedef enum Outcome {
    OUTCOME_PENDING,
    OUTCOME_PERIODIC,  /* The first generation has come back. */
    OUTCOME_TRANSIENT, /* A later one has, so the first never will. */
    OUTCOME_EXPIRED
} Outcome;

/* The second mark moves on at each doubling of the generation, as in Brent's search for a cycle. */
enum { MARK_FIRST, MARK_LATEST, MARK_COUNT };

/* Start with zeros, and perhaps `for_ever`. */
typedef struct Recurrence {
    bool for_ever; /* Moving towards a wall, however distant, is not periodic. */
    Trial trial;
    Mark marks[MARK_COUNT]; /* The latest is not set while its generation is 0. */
    Count window;
    Outcome outcome;
    Motion motion; /* Of the cycle, if one is found. */
} Recurrence;

/* Starts, or starts again, a search of `window` generations. */
Status recurrence_start(Study *study, Recurrence *recurrence, Pattern *pattern, const Laws *laws,
                        Count window);

/* Does at most one generation. */
Status recurrence_step(Study *study, Recurrence *recurrence);
void recurrence_free(Recurrence *recurrence);

static inline bool motion_moves(const Motion *motion)
{
    return motion->shift.x != 0 || motion->shift.y != 0;
}

/* The greatest. */
Count common_divisor(Count first, Count second);

/* Velocities are compared by multiplying a shift by a period, which fits up to here. */
#define MOTION_PERIOD_LIMIT ((Count)1 << (COORDINATE_BITS / 2))

/* How far `first` gains on `second` along an axis, in the product of their periods. */
Coordinate motion_gain(Axis axis, const Motion *first, const Motion *second);

/* Whether `first` lies before `second` along an axis, by more than `margin` beyond the distance at
 * which cells affect each other, and stays so unless it is the faster. */
bool motion_precedes(Axis axis, const Motion *first, const Motion *second, Coordinate margin);

#endif
