/* Where a reader puts its cells: a builder, and a way round it for stretches too big to draft. */
#ifndef TLIFE_FORMAT_CANVAS_H
#define TLIFE_FORMAT_CANVAS_H

#include "core/builder.h"

enum { CANVAS_LAYER_COUNT = 24 };

/* Start with `{.builder.store = store}`. The first failure is kept in the builder's status. */
typedef struct Canvas {
    Builder builder;
    /* Finished pieces. Layer n is the union of 2^n of them, so that no piece is merged often. */
    Pattern *layers[CANVAS_LAYER_COUNT];
} Canvas;

/* Adds `length` cells from `first` to the right. The cost does not grow with a great length. */
void canvas_add_run(Canvas *canvas, Point first, Coordinate length);

/* Adds a cell for each character of `row` that is in `alive`. */
void canvas_add_picture_row(Canvas *canvas, Point first, const char *row, const char *alive);

/* Moves the builder's draft to the store, where equal squares take room only once. */
void canvas_settle(Canvas *canvas);

/* Adds the cells to `*pattern`. Whatever it returns, the canvas is then as new. */
Status canvas_finish(Canvas *canvas, Pattern **pattern);

void canvas_discard(Canvas *canvas);

#endif
