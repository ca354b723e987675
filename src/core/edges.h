/* The shape of a universe: endless, fenced by dead cells, or with opposite sides joined. */
#ifndef TLIFE_CORE_EDGES_H
#define TLIFE_CORE_EDGES_H

#include "core/geometry.h"
#include "core/status.h"

typedef enum EdgesKind {
    EDGES_NONE,
    EDGES_PLANE,
    EDGES_CYLINDER_X, /* Left joins right; top and bottom are open. */
    EDGES_CYLINDER_Y,
    EDGES_TORUS,
    EDGES_KIND_COUNT
} EdgesKind;

/* A size of 0 is unbounded. Both are 0 exactly when the kind is EDGES_NONE. */
typedef struct Edges {
    EdgesKind kind;
    Coordinate width, height;
} Edges;

enum { EDGES_TEXT_SIZE = 56 };

/* As --edges spells them, by kind. The last is NULL. */
extern const char *const edges_kind_names[EDGES_KIND_COUNT + 1];

/* Keeps the invariant above. The sizes are from 0 to COORDINATE_LIMIT. */
Edges edges_make(EdgesKind kind, Coordinate width, Coordinate height);

bool edges_equal(const Edges *first, const Edges *second);

/* False along an unbounded direction, whatever the kind. */
bool edges_join_x(const Edges *edges);
bool edges_join_y(const Edges *edges);

static inline bool edges_have_joins(const Edges *edges)
{
    return edges_join_x(edges) || edges_join_y(edges);
}

/* The cells that may live. An unbounded direction reaches the coordinate limit. */
Rect edges_area(const Edges *edges);

/* The notation of --edges: none, torus:80x50. */
Status edges_parse(Edges *edges, const char *text, Message *message);
const char *edges_format(const Edges *edges, char text[EDGES_TEXT_SIZE]);

/* Golly's notation, which follows a rule and a colon: T80,50. */
Status edges_parse_grid(Edges *edges, const char *text, Message *message);

/* Writes that notation with its colon, or "" for no edges. Returns false if it is not exact: a
 * cylinder with finite open ends is written as endless. */
bool edges_format_grid(const Edges *edges, char text[EDGES_TEXT_SIZE]);

#endif
