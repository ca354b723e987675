/* The pieces into which a census has divided a pattern so far, and what is known of their shapes.
 *
 * Ash repeats a few shapes many times, so each is kept and examined once. */
#ifndef TLIFE_ANALYSIS_INVENTORY_H
#define TLIFE_ANALYSIS_INVENTORY_H

#include "analysis/recurrence.h"

/* Where a shape is run. */
typedef enum Ground {
    GROUND_OPEN,   /* On the endless plane, so that its position does not matter. */
    GROUND_WALLED, /* In its place, among the universe's walls but without its joins. */
    GROUND_TRUE
} Ground;

typedef struct Figure {
    Pattern *cells;
    Rect bounds;
    Ground ground;
    Outcome outcome; /* Pending until it has been run. */
    Motion motion;
    Count copies;
    bool indivisible;
} Figure;

typedef struct Piece {
    size_t figure;
    Rect bounds; /* Empty once it has been taken into another piece. */
} Piece;

/* Start with zeros. */
typedef struct Inventory {
    Figure *figures;
    size_t figure_count;
    Piece *pieces;
    size_t piece_count;
    Pattern *scratch;
} Inventory;

/* Adds no copies. On open ground it finds an equal shape from `first` on, if there is one. */
Status inventory_add_figure(Study *study, Inventory *inventory, Pattern *cells, Ground ground,
                            size_t first, size_t *figure);

/* A new piece is the last. */
Status inventory_add_piece(Study *study, Inventory *inventory, Pattern *cells, Ground ground);
void inventory_remove_piece(Inventory *inventory, size_t piece);

/* Whether a piece is still there, and is not known to be periodic. */
bool inventory_is_loose(const Inventory *inventory, size_t piece);

typedef enum Company {
    COMPANY_LOOSE,
    COMPANY_STATIONARY,
    COMPANY_MOVING,
    COMPANY_ANY,
    COMPANY_COUNT
} Company;

/* Which pieces inventory_collect takes, besides the first. */
typedef struct Gathering {
    size_t piece;
    Coordinate reach; /* From its bounds to theirs, across joined edges too. */
    Company company;
    bool remove; /* Them all, unless there are no others. */
} Gathering;

/* Replaces `*cells` with those pieces, laid round the first. `*others` says if there are any. */
Status inventory_collect(Study *study, Inventory *inventory, const Gathering *gathering,
                         Pattern **cells, bool *others);

/* Replaces `*cells` with all the loose pieces, in their places within the edges. */
Status inventory_collect_loose(Study *study, Inventory *inventory, Pattern **cells);

void inventory_free(Study *study, Inventory *inventory);

/* The laws of a ground, for the study's universe. */
Laws ground_laws(const Study *study, Ground ground);

#endif
